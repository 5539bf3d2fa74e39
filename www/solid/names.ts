// What a lesson's script must know of the element without carrying its code.
export const SOLID = "kawanami-solid";
export const SOLID_ATTRIBUTES = ["shape", "view", "depth-test", "face", "eye", "hide-answers"];

export interface BadValue {
  name: string;
  text: string;
  allowed: string;
}

export interface KawanamiSolid extends HTMLElement {
  /** The attributes that could not be used, in place of which it shows the default. */
  readonly badValues: BadValue[];
}
