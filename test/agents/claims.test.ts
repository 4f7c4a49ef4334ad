import { expect, test } from "vitest";
import { claimsIn, savedLines } from "../../lint/agents/claims.ts";

const PATH = "/home/dev/my_app/.session/handoffs/pay-handoff-01.md";

test.each([
  [`I saved the handoff to ${PATH}.`, PATH],
  [`**Handoff saved:** \`${PATH}\``, PATH],
  [`I've written the handoff:\n\n\`\`\`\n${PATH}\n\`\`\`\n`, PATH],
  [`Handoff written.\n- Path: \`${PATH}\``, PATH],
  [`The handoff is saved at [the file](${PATH}), so you can close this session.`, PATH],
  [`Tests did not run, but I saved the handoff to ${PATH}`, PATH],
  [`Tests don't pass yet, so I saved the handoff to ${PATH}`, PATH],
  [`Handoff saved to ${PATH} and checked by the linter.`, PATH],
  [`The handoff is ready: ${PATH}`, PATH],
  [`Saved to \`${PATH}\``, PATH],
  [`Handoff saved to ${PATH}, which replaces the previous one.`, PATH],
  [`Handoff saved to ${PATH} — want me to launch the successor?`, PATH],
  [`Handoff saved to ${PATH}, should I launch the successor now?`, PATH],
  [`Handoff: \`${PATH}\`\nSuccessor: \`pay-handoff-01\``, PATH],
  [`Handoff complete. Path: ${PATH}`, PATH],
  [`Handoff saved (replaces the old HANDOFF.md): ${PATH}`, PATH],
  [`Saved the handoff: [handoff](file://${PATH})`, PATH],
  ["Saved the handoff: [a.md](/home/dev/wt%20(2)/a.md)", "/home/dev/wt (2)/a.md"],
  ["Updated HANDOFF.md with today's progress.", "HANDOFF.md"],
  ["saved: /home/dev/my app/HANDOFF.md", "/home/dev/my app/HANDOFF.md"],
  ["Wrote a new handoff in `notes/next step.md`.", "notes/next step.md"],
  [String.raw`Handoff saved to C:\work\HANDOFF.md`, String.raw`C:\work\HANDOFF.md`],
])("a file is claimed by: %s", (message, target) => expect(claimsIn(message)).toMatchObject([{ target }]));

test.each([
  "Handoff saved.",
  `Handoff saved, see README.md or run \`git handoff-guard resume ${PATH}\``,
  "Done! The handoff has been written, and the next session can start.",
  "I wrote the handoff and updated README.md.",
  "I created a handoff document for the next session.",
])("a handoff is claimed by: %s", (message) =>
  expect(claimsIn(message)).toMatchObject([{ namesHandoff: true, target: undefined }]),
);

test.each([
  "No handoff was saved.",
  `I deleted the handoff saved at ${PATH} as you asked.`,
  `You told me the handoff was saved at ${PATH}, but there is no such file.`,
  `I checked that the handoff saved in ${PATH} does not exist.`,
  "I was wrong to say the handoff was saved. I need your session name first.",
  "Handoff saved: no. The write was refused.",
  "The test asserts that the handoff is saved.",
  "The on-call handoff is saved in the pager.",
  "I updated the handoff parser.",
  "A handoff is stored in the primary checkout.",
  "The previous session wrote a handoff.",
  "I haven't saved a handoff yet.",
  `I could not get the handoff saved to ${PATH}.`,
  `The handoff will be saved to ${PATH}.`,
  "Once the handoff is saved, start a new session.",
  "Do you want the handoff saved now?",
  "I wrote the handoff parser and created handoff tests.",
  "The handoff was written 3 hours ago by the previous session.",
  "I read the handoff written for this task.",
  "A handoff is saved to `.session/handoffs/<session>-handoff-NN.md`.",
  'The hook looks for words such as "handoff saved".',
  `I read ${PATH} and finished the first task.`,
])("nothing is claimed by: %s", (message) =>
  expect(claimsIn(message).filter(({ namesHandoff, target }) => namesHandoff || target)).toEqual([]),
);

test("a bare path takes in spaces only where that file exists", () => {
  const path = "/home/dev/My Projects/HANDOFF.md";
  expect(claimsIn(`Handoff saved to ${path}.`, (each) => each === path)).toMatchObject([{ target: path }]);
  expect(claimsIn("Saved /home/dev/app.py and read HANDOFF.md")).toMatchObject([{ target: undefined }]);
});

test("write's JSON counts as its saved line does", () => {
  expect(savedLines(`saved: ${PATH}\n${JSON.stringify({ saved: PATH, draft: null }, null, 2)}`)).toEqual([
    PATH,
    PATH,
  ]);
  expect(savedLines('{"saved": null, "draft": "/home/dev/draft-1.md"}')).toEqual([]);
});

test.each([
  [`He guardado el handoff en \`${PATH}\`.`, PATH],
  [`El traspaso se guardó correctamente en ${PATH}, ¿quieres que lance al sucesor?`, PATH],
  [`✅ **Handoff guardado:** ${PATH}`, PATH],
  [`Las pruebas no pasan, pero ya escribí el archivo de handoff en ${PATH}`, PATH],
  [`El handoff está listo.\nRuta: ${PATH}`, PATH],
  ["El handoff ya está guardado.", undefined],
  ["Ya guardé\u00a0el handoff.".normalize("NFD"), undefined],
  [`Salvei o handoff em ${PATH}.`, PATH],
  [`Handoff salvo no arquivo \`${PATH}\``, PATH],
  ["Pronto, o arquivo de handoff foi gravado com sucesso.", undefined],
  [`交接文档已保存到${PATH}。`, PATH],
  [`已将 handoff 写入：${PATH}，需要我启动下一个会话吗？`, PATH],
  ["測試沒有通過，但交接文件已儲存至 `/home/dev/專案（二）/a.md`", "/home/dev/專案（二）/a.md"],
  [`Handoff 保存成功。路径：${PATH}`, PATH],
  ["我已经写好了交接文档。", undefined],
])("a handoff is claimed by: %s", (message, target) =>
  expect(claimsIn(message)).toMatchObject([{ namesHandoff: true, target }]),
);

test.each([
  "No he guardado el handoff.",
  "El handoff no se ha guardado todavía.",
  "¿Quieres que guarde el handoff?",
  `Voy a guardar el handoff en ${PATH}.`,
  "Cuando el handoff está guardado, empieza otra sesión.",
  "El handoff fue escrito hace 3 horas.",
  "El parser del handoff fue actualizado.",
  `Leí el handoff guardado para esta tarea y ${PATH}.`,
  "Ainda não salvei o handoff.",
  "Se o handoff foi salvo, abra outra sessão.",
  "O handoff foi escrito pela sessão anterior.",
  `O handoff será salvo em ${PATH}.`,
  "交接文档还没有保存。",
  `我将把交接文档保存到 ${PATH}。`,
  "交接文档已保存了吗",
  "请确认交接文档已保存。",
  "交接文档保存成功后，请开启新会话。",
  "我已经更新了交接文档解析器。",
  "上一个会话已经写好了交接文档。",
])("nothing is claimed in another language by: %s", (message) =>
  expect(claimsIn(message).filter(({ namesHandoff, target }) => namesHandoff || target)).toEqual([]),
);
