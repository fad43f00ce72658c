#pragma once

#include "model/base/expected.h"

#include <chrono>

namespace tf {

/// The ways in which an agent can fail to give a legal action.
enum class Fault { BadAnswer, NoAnswer, Exit, CannotStart };

/// What comes of asking an agent.
struct Response
{
    Expected<QString> action;
    Fault fault = Fault::BadAnswer;       ///< If there is no action.
    std::chrono::milliseconds untimed{0}; ///< Up to this much of the wait was for starting up.
};

} // namespace tf
