#pragma once

#include "model/core/puzzle.h"

#include <variant>

namespace tf {

struct Mission;

/// A set game in which one seat has a task. It plays the other seats and judges the attempt, and
/// like a bot it is given only views. `played` counts every seat's actions since the start.
struct Objective
{
    /// To follow one of the game's tutorials.
    struct Lesson
    {
        int number = 0;
        QList<Tutorial::Step> steps;
    };

    const Game *game = nullptr;
    RuleSet rules;
    Seed seed = 0;
    QJsonObject start; ///< Empty for the game's own beginning.
    int seat = 0;      ///< Whose task it is.
    Level rival = Level::Novice;
    std::variant<Lesson, Puzzle, std::shared_ptr<const Mission>> goal;
    bool isAutosaved = false; ///< It is long enough to be worth coming back to.

    static Objective ofTutorial(const Game &game, int number);
    static Objective ofPuzzle(const Puzzle &puzzle);
    static Objective ofMission(const Mission &mission);

    /// Null for a tutorial or a puzzle.
    const Mission *mission() const;

    /// Tells it from the game's others, and can be part of a file's name.
    QString id() const;
    /// Such as "Battleship puzzle".
    QString title() const;

    /// Whether it says which action comes next.
    bool dictates(int played) const;
    /// Refuses a legal action, in its standard form, that may not come next.
    Status allows(const QString &action, int played) const;
    /// The action of another seat, which may take a moment to find.
    QString reply(const SeatView &view, int played) const;
    /// Takes the seat's view after each of its actions, and once the game is over.
    Verdict judge(const SeatView &view, int played, const std::optional<Outcome> &outcome) const;
};

} // namespace tf
