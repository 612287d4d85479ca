/** @typedef {(target: any, key?: PropertyKey, descriptor?: any) => any} Decorator */

/**
 * Applies TypeScript's `experimentalDecorators`, innermost first.
 *
 * @param {Decorator[]} decorators
 * @param {object} target A class, or the object that holds a member.
 * @param {PropertyKey} [key] The member's name; absent for a class.
 * @param {null} [described] `null` for a method or accessor, absent for a field.
 * @returns {unknown} The class, or the member's descriptor.
 */
export default function decorate(decorators, target, key, described) {
  if (key === undefined) {
    return decorators.reduceRight((current, decorator) => decorator(current) || current, target);
  }
  const descriptor = decorators.reduceRight(
    (current, decorator) => decorator(target, key, current) || current,
    described === null ? Object.getOwnPropertyDescriptor(target, key) : undefined,
  );
  if (descriptor) Object.defineProperty(target, key, descriptor);
  return descriptor;
}
