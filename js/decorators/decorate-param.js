/**
 * Adapts a parameter's decorator so that it can be applied with its method's.
 *
 * @param {number} index The parameter's position.
 * @param {(target: object, key: PropertyKey | undefined, index: number) => void} decorator
 * @returns {(target: object, key?: PropertyKey) => void}
 */
export default function decorateParam(index, decorator) {
  return (target, key) => {
    decorator(target, key, index);
  };
}
