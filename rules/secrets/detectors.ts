import { assignments } from "./context/assignments.ts";
import { callArguments } from "./context/calls.ts";
import { chineseLabels } from "./context/chinese.ts";
import { COMMAND_DETECTORS } from "./context/commands.ts";
import { authorization, cookieJars, cookies } from "./context/headers.ts";
import { titledLists } from "./context/lists.ts";
import { laterValues, lockedWith } from "./context/mentions.ts";
import { nearbyPasswords } from "./context/nearby.ts";
import { nestedValues } from "./context/nesting.ts";
import { groupedCodes, oneTimeSeeds } from "./context/one-time.ts";
import { joinedPairs, keyPairs, spacedPairs, usualPairs } from "./context/pairs.ts";
import { passageTokens } from "./context/passages.ts";
import { elementRecords, records } from "./context/records.ts";
import { secretFiles } from "./context/secret-files.ts";
import { sentences } from "./context/sentences.ts";
import { tableColumns } from "./context/tables.ts";
import { addressKeys, driverPasswords, remoteTokens, urlPasswords, urlSignatures } from "./context/urls.ts";
import type { Detector } from "./detector.ts";
import { CLOUD_FORMATS } from "./formats/clouds.ts";
import { CODE_HOST_FORMATS } from "./formats/code-hosts.ts";
import { type Format, formatDetector } from "./formats/format.ts";
import { identifiedTokens } from "./formats/identified.ts";
import { jwt } from "./formats/jwt.ts";
import { MESSAGING_FORMATS } from "./formats/messaging.ts";
import { MODEL_FORMATS } from "./formats/models.ts";
import { privateKey } from "./formats/private-key.ts";
import { SERVICE_FORMATS } from "./formats/services.ts";
import { chosenPasswords } from "./notes/chosen.ts";
import { drawnTokens } from "./notes/drawn.ts";
import { numericCodes } from "./notes/numbers.ts";

export const FORMATS: readonly Format[] = [
  ...CODE_HOST_FORMATS,
  ...MODEL_FORMATS,
  ...CLOUD_FORMATS,
  ...MESSAGING_FORMATS,
  ...SERVICE_FORMATS,
];

/** These know a secret of one word by its own shape. */
export const TOKEN_DETECTORS: readonly Detector[] = [...FORMATS.map(formatDetector), jwt, identifiedTokens];

/** These know a secret by its own shape, wherever it stands. */
export const FORMAT_DETECTORS: readonly Detector[] = [...TOKEN_DETECTORS, privateKey];

/** These know a secret by the words around it. */
export const CONTEXT_DETECTORS: readonly Detector[] = [
  assignments,
  sentences,
  nearbyPasswords,
  tableColumns,
  spacedPairs,
  joinedPairs,
  keyPairs,
  usualPairs,
  records,
  elementRecords,
  urlPasswords,
  urlSignatures,
  remoteTokens,
  driverPasswords,
  authorization,
  cookies,
  cookieJars,
  addressKeys,
  oneTimeSeeds,
  groupedCodes,
  laterValues,
  lockedWith,
  passageTokens,
  titledLists,
  nestedValues,
  callArguments,
  secretFiles,
  chineseLabels,
  ...COMMAND_DETECTORS,
  chosenPasswords,
  drawnTokens,
  numericCodes,
];
