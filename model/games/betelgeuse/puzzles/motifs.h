#pragma once

#include "model/games/betelgeuse/rules/event.h"
#include "model/games/betelgeuse/rules/state.h"

#include <QJsonObject>

namespace tf::betelgeuse {

/// A scenario as it was played. The solver is seat 0.
struct PlayedScenario
{
    State start;
    State end;
    QStringList actions;
    std::vector<Battle> battles;
    std::vector<Fleet> landings; ///< At their owners' stars.

    bool isWon() const { return end.outcome()->winner() == 0; }
};

/// The idea of one scenario, and how to know a position and a solution that have it.
struct Motif
{
    QString id;
    QString title;
    QString advice;
    QJsonObject rules; ///< Changes to a small skirmish.
    int turns = 0;
    bool (*suits)(const State &start) = nullptr;
    bool (*isShownBy)(const PlayedScenario &solution) = nullptr;
    bool keepsGiant = false; ///< To lose the giant is to fail, whoever wins the game.
};

QList<Motif> scenarioMotifs();

} // namespace tf::betelgeuse
