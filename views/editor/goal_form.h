#pragma once

#include "model/match/setup.h"

#include <QWidget>

namespace tf {

/// Where one game's kind of goal is put together, for a mission.
class GoalForm : public QWidget
{
    Q_OBJECT

public:
    /// Shows this goal, with the choices that the setup has for the player in that seat.
    virtual void present(const QJsonObject &goal, const PublicSetup &setup, int seat) = 0;
    /// As it was typed: the game's Campaign has yet to check it.
    virtual QJsonObject goal() const = 0;
    /// Rewords a problem with the goal, so that it names boxes here and not keys of a file.
    virtual QString inOwnWords(QString problem) const = 0;

signals:
    void edited();
};

} // namespace tf
