import { Failure } from "../system/failure.ts";

/** A template or plugin that the settings name is at fault. That stops the run, since no handoff is to blame. */
export class SettingsFailure extends Failure {}
