//! Reading and writing boards, through the public interface.

mod declarations;
mod examples;
mod ids;
mod limits;
mod pastes;
mod properties;
mod writers;
