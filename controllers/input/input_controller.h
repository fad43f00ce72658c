#pragma once

#include "model/match/frame.h"

#include <QObject>

namespace tf {

/// Decides what a click or a key means in one game, and holds the selection and the half-made
/// action. It knows places on the board, and no pixels.
class InputController : public QObject
{
    Q_OBJECT

public:
    /// Fills the game's item models, and drops whatever the frame has made stale.
    void present(const Frame &frame);
    /// What the human to move can do now.
    virtual QString prompt() const = 0;

signals:
    /// The selection, the half-made action or the frame is new.
    void changed();
    void actionProposed(const QString &action);
    /// To be played on each of this seat's turns, until something happens.
    void actionProposedUntilEvent(const QString &action);
    /// The user tried something that is no action at all.
    void refused(const QString &reason);

private:
    virtual void follow(const Frame &frame) = 0;
};

} // namespace tf
