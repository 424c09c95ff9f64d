//! Reading and writing boards, through the public interface.

mod declarations;
mod examples;
mod limits;
mod properties;
mod writers;
