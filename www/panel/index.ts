import type { Figure } from "../figure.ts";

export interface Panel {
  share(): Promise<void>;
}

export async function mount(_figure: Figure): Promise<Panel> {
  return { async share() {} };
}
