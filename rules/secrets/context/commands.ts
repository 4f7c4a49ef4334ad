import type { Detector } from "../detector.ts";
import { endOfMatch, matchAt, sequence } from "../patterns.ts";
import { type Certainty, isPassword, isToken } from "../values/judge.ts";
import { cutAt, literalAt, spanOf } from "./literal.ts";

interface Command extends Pick<Detector, "keywords" | "examples" | "lookAlikes"> {
  /** Matches from the keyword to the password. */
  toPassword: RegExp;
  /** What ends the password inside its argument. */
  endsAt?: RegExp;
  certainty?: Certainty;
}

/** Other arguments of the same command, over continued lines too. */
const ARGUMENTS = /(?:[^\n|`]|`(?=\r?\n)|(?<=[\\^`]\r?)\n){0,400}?[ \t]/;
const option = (program: RegExp, flag: RegExp): RegExp =>
  sequence("y", /(?<![\w-])/, program, /(?= )/, ARGUMENTS, flag);

const COMMANDS: readonly Command[] = [
  {
    keywords: ["mysql", "mariadb", "7z "],
    toPassword: option(/(?:mysql|mariadb)[\w-]{0,8}|7z/, /-p(?=\S)(?!ort)/),
    examples: ["mysql -h db -u root -p{password} shop", "mysqldump -uroot -p'{password}' shop"],
    lookAlikes: [
      "mysql -u root -p shop2024",
      'mysql -p"$MYSQL_PWD"',
      "docker run --name mysql -p3306:3306 mysql",
    ],
  },
  {
    keywords: ["sshpass", "mongo", "login ", "twine ", "cqlsh "],
    toPassword: option(/sshpass|twine|cqlsh|mongo(?:sh|dump|restore|export|import)?|(?<=\w )login/, /-p ?/),
    certainty: "likely",
    examples: [
      "sshpass -p '{password}' ssh deploy@host",
      "docker login -u ci -p {password} registry.shop.test",
    ],
    lookAlikes: ["docker run --name mongo -p 27017:27017 mongo", "docker login -u ci -p $TOKEN"],
  },
  {
    keywords: ["redis-cli", "valkey-cli"],
    toPassword: option(/(?:redis|valkey)-cli/, /(?:-a|--pass|AUTH) /),
    examples: ["redis-cli -h cache -a {password} ping"],
    lookAlikes: ['redis-cli -a "$REDIS_PASSWORD"'],
  },
  {
    keywords: ["sqlcmd", "mosquitto_", "zip ", "ipmitool", "bcp ", "isql "],
    toPassword: option(/sqlcmd|mosquitto_[ps]ub|zip|ipmitool|bcp|isql/, /-P ?/),
    examples: ["sqlcmd -S db -U sa -P '{password}'"],
    lookAlikes: ["sqlcmd -S db -U sa -P <password>"],
  },
  {
    keywords: ["/user:"],
    toPassword: /(?<= )\/user:\S{1,80} (?!\/)/iy,
    certainty: "likely",
    examples: ["net use Z: \\\\nas\\share /user:ops {password}"],
    lookAlikes: ["runas /user:admin cmd"],
  },
  {
    keywords: ["neo4j_auth"],
    toPassword: /neo4j_auth["']?[:=] ?["']?\w{1,32}\//iy,
    certainty: "likely",
    examples: ["NEO4J_AUTH: neo4j/{strongPassword}"],
    lookAlikes: ["NEO4J_AUTH=neo4j/password"],
  },
  {
    keywords: ["sqlplus ", "sqlldr ", "expdp ", "impdp ", "rman target ", "userid="],
    toPassword:
      /(?:(?:sqlplus|sqlldr|expdp|impdp|rman target(?: \/ catalog)?) (?:-\w )?|userid=)\w{1,32}\//iy,
    endsAt: /@(?=[^@]*$)/,
    certainty: "likely",
    examples: ["sqlplus app/{word}{digits:4}@orcl", "expdp app/{urlPassword}@db.shop.test:1521/orcl"],
    lookAlikes: ["sqlplus app/password@orcl19"],
  },
  {
    keywords: ["snmp"],
    toPassword: option(/snmp(?:bulk)?(?:walk|get|set)/, /-[cAX] /),
    certainty: "possible",
    examples: ["snmpwalk -v2c -c {alnum:14} 10.0.0.3"],
    lookAlikes: ["snmpwalk -v2c -c public 10.0.0.3"],
  },
  {
    keywords: ["smbclient"],
    toPassword: option(/smbclient/, /-U ?["']?[^\s%]{1,64}%/),
    examples: ["smbclient //nas/share -U ops%{password}"],
    lookAlikes: ["smbclient //nas/share -U ops"],
  },
  {
    keywords: ["convertto-securestring "],
    toPassword: /convertto-securestring (?:-string )?(?=["'])/iy,
    examples: ["ConvertTo-SecureString '{password}' -AsPlainText -Force"],
    lookAlikes: ["ConvertTo-SecureString $plain -AsPlainText"],
  },
  {
    keywords: ["ldap"],
    toPassword: option(/ldap(?:search|add|modify|whoami)/, /-w /),
    examples: ["ldapsearch -x -D cn=admin -w {password}"],
    lookAlikes: ["ldapsearch -x -W"],
  },
  {
    keywords: ["--pass"],
    toPassword: /--pass(?:word|phrase)? (?=\S{4,200}(?<![.,])(?:["']| -|`|\r?\n|$))/y,
    examples: ["restore --password {word}{word} --force"],
    lookAlikes: ["The --password option is gone.", "restore --password PASSWORD"],
  },
  {
    keywords: ["--pass"],
    toPassword: /--pass(?:word|phrase)? (?=\S)/y,
    certainty: "likely",
    examples: ["docker login --password {word}0_{word} registry.shop.test"],
    lookAlikes: ["psql --password --host db1"],
  },
  {
    keywords: ["identified ", "pass:"],
    toPassword: /identified (?:with \w{1,40} )?by (?=["'`]|\w{8,40};)|(?<=-pass(?:in|out|word)? )(?=pass:)/iy,
    certainty: "likely",
    examples: [
      "CREATE USER app IDENTIFIED BY '{password}';",
      "openssl rsa -passin pass:{password} -in a.pem",
    ],
    lookAlikes: ["CREATE USER app IDENTIFIED BY 'password';"],
  },
  {
    keywords: ["echo ", "printf "],
    toPassword:
      /(?:echo|printf) (?:-n |["']?%s["']? )?(?:["']?\w{1,32}:(?=\S{1,200} ?\| ?(?:sudo )?chpasswd)|(?=\S{1,200} ?> ?(?!>| ?\/etc\/)\S{0,80}(?:pass(?:word|wd)?|secret|token|\.key)(?:\.txt)?(?![\w/-]|\.\w))|(?=\S{1,200} ?\|[^\n|]{0,120}?(?:sudo -S|--password-stdin|--with-token|secrets? (?:set|put|create)|env add \w{0,40}(?:SECRET|KEY|TOKEN|PASSWORD))))/y,
    examples: [
      "echo {hex:32} > config/master.key",
      "echo '{password}' | sudo -S systemctl restart app",
      "echo 'deploy:{password}' | chpasswd",
    ],
    lookAlikes: [
      "echo www:x:1000:1000:Web@2024 >> /etc/passwd",
      'echo "$TOKEN" | docker login --password-stdin',
    ],
  },
  {
    keywords: ["echo $", 'echo "$', "printenv "],
    toPassword:
      /(?:echo "?\$|printenv )[A-Z_]{0,40}(?:PASSWORD|SECRET|TOKEN|API_KEY)"?\r?\n(?=\S{6,200}\r?(?:\n|$))/y,
    certainty: "possible",
    examples: ["$ echo $API_TOKEN\n{alnum:40}"],
    lookAlikes: ["echo $API_TOKEN\n./deploy2.sh"],
  },
  {
    keywords: ["openssl "],
    toPassword: option(/openssl/, /-k /),
    examples: ["openssl enc -aes-256-cbc -k {password} -in dump.sql"],
    lookAlikes: ['openssl enc -aes-256-cbc -k "$KEY"'],
  },
  {
    keywords: ["htpasswd "],
    toPassword: /htpasswd -[A-Za-z]{0,3}b[A-Za-z]{0,3} (?:\S{1,100} ){1,2}(?=\S{1,200}(?:`|\r?\n|$))/y,
    certainty: "likely",
    examples: ["htpasswd -bc .htpasswd admin {password}"],
    lookAlikes: ["htpasswd -c .htpasswd admin2024"],
  },
  {
    keywords: ["secret set ", "secretsmanager ", "put-parameter "],
    toPassword: option(
      /secret set|secretsmanager|put-parameter(?=[^\n]{0,300}SecureString)/,
      /(?:--body|-b|--value|--secret-string)[ =]/,
    ),
    certainty: "possible",
    examples: ["gh secret set DEPLOY --body '{alnum:32}'"],
    lookAlikes: ['gh secret set DEPLOY --body "$(cat key)"'],
  },
  {
    keywords: ["create secret "],
    toPassword: option(/create secret/, /--from-literal[ =][\w.-]{1,60}=(?=["']?[A-Za-z\d+]{24})/),
    certainty: "possible",
    examples: ["kubectl create secret generic pay --from-literal=env=prod --from-literal=hmac={hex:40}"],
    lookAlikes: ["kubectl create secret generic pay --from-literal=bucket=shop-payments-archive-prod-2024"],
  },
  {
    keywords: ["add_user ", "change_password ", "net user ", "stats auth ", "lftp "],
    toPassword:
      /(?:add_user|change_password|net user) [\w.-]{1,40} |stats auth \w{1,40}:|lftp (?:-\w \S{1,40} )?-u ["']?[\w.@-]{1,80},/y,
    certainty: "likely",
    examples: [
      "rabbitmqctl add_user events {password}",
      "net user deploy {password} /add",
      "lftp -u edi,{password} sftp://shop.test",
    ],
    lookAlikes: ["net user deploy /delete"],
  },
  {
    keywords: ["vault login ", "wandb login ", "operator unseal ", "mc alias set "],
    toPassword: /(?:vault|wandb) login |operator unseal |mc alias set (?:\S{1,200} ){3}/y,
    certainty: "possible",
    examples: [
      "vault operator unseal {base64:44}",
      "mc alias set prod https://s3.shop.test deploy {alnum:40}",
    ],
    lookAlikes: ["vault login -method=oidc"],
  },
];

function commandDetector({ toPassword, endsAt, certainty = "certain", ...described }: Command): Detector {
  return {
    ...described,
    find({ text, syntax }, at) {
      const start = endOfMatch(toPassword, text, at);
      const written = start === undefined ? undefined : literalAt(text, start);
      const literal = written && endsAt ? cutAt(written, endsAt) : written;
      const needed = syntax === "code" && certainty === "certain" ? "likely" : certainty;
      return literal && isPassword(literal.value, needed) ? spanOf(literal, "password") : undefined;
    },
  };
}

const USER_FLAG = /-[a-zA-Z]{0,6}u ?|(?:--(?:proxy-)?user|--auth|-a)[ =]/;
const TO_USER = sequence(
  "y",
  option(/curl(?:\.exe)?|https?/, USER_FLAG),
  /\\?["']?(?<user>[^\s:"'`]{0,128}):/,
);

/** `curl -u user:password`. Docker's `-u user:group` looks the same, so the program matters. */
const curlUser: Detector = {
  keywords: ["curl ", "curl.exe ", "http ", "https "],
  find({ text }, at) {
    const match = matchAt(TO_USER, text, at);
    if (!match) return undefined;
    const user = match.groups?.user ?? "";
    const afterColon = at + match[0].length;
    const written = literalAt(text, afterColon);
    const password = written && cutAt(written, /\s/);
    if (password && password.value !== user && isPassword(password.value, "certain"))
      return spanOf(password, "password");
    // Some services take the key as the user's name, with no password.
    return isToken(user, 20) && /^x?$/i.test(password?.value ?? "")
      ? spanOf({ value: user, start: afterColon - 1 - user.length }, "api-key")
      : undefined;
  },
  examples: [
    "curl -u admin:{password} https://shop.test",
    "curl -s https://shop.test \\\n  --user 'ci@shop.test:{alnum:24}'",
    "curl -u {alnum:32}: https://shop.test",
  ],
  lookAlikes: [
    'curl -u "$USER:$PASS" https://shop.test',
    "curl -u user:password",
    "docker run -u node:{word}20 app",
  ],
};

/** Programs that take a password as an argument. */
export const COMMAND_DETECTORS: readonly Detector[] = [...COMMANDS.map(commandDetector), curlUser];
