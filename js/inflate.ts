// The one function that is bundled from fflate. Browsers have no synchronous one of their own.

/*! Includes part of fflate, under the MIT licence: see fflate.LICENSE in the slidewise package. */
export { inflateSync } from "fflate";
