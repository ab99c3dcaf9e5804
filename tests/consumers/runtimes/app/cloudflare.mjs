// Run by `workerd test`, in a request's context and with no call at the top level.

import { search, solve } from "slidewise";

export default {
  async test() {
    for (const call of [solve, search]) {
      console.log(
        await Promise.resolve("1234567x8")
          .then(call)
          .catch((error) => error.message),
      );
    }
  },
};
