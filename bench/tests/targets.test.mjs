import assert from "node:assert/strict";
import { test } from "node:test";
import { OURS, PLAIN_PEERS, SMOOTH_PEERS } from "../commands/contestants.mjs";
import { judge, verdict } from "../commands/targets.mjs";

const timed = ({ name }, gpuMs, wallMs = gpuMs) => ({ name, gpuMs, wallMs });
const peers = [timed(PLAIN_PEERS[0], 1), timed(SMOOTH_PEERS[0], 4), timed(SMOOTH_PEERS[1], 2)];
const tourTarget = (...figures) => judge(figures, [])[0];

test("the tour is held to half of the fastest anti-aliased peer", () => {
  assert.equal(tourTarget(...peers, timed(OURS.tour, 1)).value, 0.5);
  assert.equal(verdict(tourTarget(...peers, timed(OURS.tour, 1))), "yes");
  assert.equal(verdict(tourTarget(...peers, timed(OURS.tour, 1.01))), "**no**");
});

test("a gain that the wall clock does not confirm is marked", () => {
  assert.equal(verdict(tourTarget(...peers, timed(OURS.tour, 0.9, 1.5))), "by timestamps only");
});

test("no target holds without its figures", () => {
  assert.deepEqual(new Set(judge([], []).map(verdict)), new Set(["not measured"]));
  assert.equal(verdict(tourTarget(timed(OURS.tour, 1))), "not measured");
});
