// Turns a layout's extra groups into the list that the module reads.

import { about, integer, kind } from "./convert.js";

const END_OF_GROUP = 0xffff;

/**
 * Returns how many numbers it has written.
 * @param {unknown} groups
 * @param {number} side
 * @param {Uint16Array} members
 */
export function writeGroups(groups, side, members) {
  if (!Array.isArray(groups)) throw new TypeError(`groups is an array, not ${kind(groups)}`);
  let count = 0;
  for (let index = 0; index < groups.length; index++) {
    try {
      count = writeGroup(groups[index], side, members, count);
    } catch (error) {
      throw about(error, `group ${index}`);
    }
  }
  return count;
}

/**
 * Writes a group's plots in rising order from `start`, and then its end. Returns what comes next.
 * @param {unknown} group
 * @param {number} side
 * @param {Uint16Array} members
 * @param {number} start
 */
function writeGroup(group, side, members, start) {
  if (!Array.isArray(group)) throw new TypeError(`expected an array of plots, not ${kind(group)}`);
  const end = start + group.length;
  if (end >= members.length) {
    throw new RangeError(`the groups and their plots number more than ${members.length}`);
  }
  for (let next = start; next < end; next++) {
    const place = group[next - start];
    if (!Array.isArray(place) || place.length !== 2) throw new TypeError("a plot is [row, column]");
    const row = integer(place[0], 0, side - 1, "a row");
    const column = integer(place[1], 0, side - 1, "a column");
    const member = row * side + column;
    let at = next;
    for (; at > start && members[at - 1] >= member; at--) {
      if (members[at - 1] === member)
        throw new RangeError(`plot (${row}, ${column}) is listed twice`);
      members[at] = members[at - 1];
    }
    members[at] = member;
  }
  members[end] = END_OF_GROUP;
  return end + 1;
}
