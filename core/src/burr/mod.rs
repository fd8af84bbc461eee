//! Six-piece burrs.
