//! The last crate decides how link-time optimisation treats the whole module. Being empty, this one
//! can ask for the solver's speed while the bindings are still compiled for size.

use saolei_web as _;
