#pragma once

#include "controllers/input/input_controller.h"

#include <QStringList>

namespace tf::test {

/// One game's item models and input controller with no window, and all that has come out of them.
template <class Models, class Input>
struct InputDriver
{
    /// Any arguments are for the input controller.
    explicit InputDriver(const Frame &frame, auto... arguments) : input(models, arguments...)
    {
        QObject::connect(&input, &InputController::actionProposed,
                         [this](const QString &action) { proposed << action; });
        QObject::connect(&input, &InputController::refused,
                         [this](const QString &reason) { refusals << reason; });
        input.present(frame);
    }

    Models models;
    Input input;
    QStringList proposed;
    QStringList refusals;
};

} // namespace tf::test
