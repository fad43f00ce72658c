#include "controllers/coach/record_keeper.h"

#include "controllers/coach/records.h"

namespace tf {

RecordKeeper::RecordKeeper(const GameController &controller, QObject *parent)
    : QObject(parent), m_controller(controller)
{
    connect(&controller, &GameController::frameChanged, this, &RecordKeeper::follow);
}

void RecordKeeper::follow(const Frame &frame)
{
    const Match &match = *m_controller.match();
    const bool isSettled = records::opponentIn(match.setup())
                           && (match.outcome() || !match.isIn(match.setup().humans().first()));
    const bool wasSettled = std::exchange(m_isSettled, isSettled);
    if (frame.cause == Frame::Cause::NewMatch)
        m_isRecorded = {};
    if (frame.cause != Frame::Cause::Action || !isSettled || wasSettled
        || !m_controller.script().isEmpty()
        || std::exchange(m_isRecorded.at(match.isAssisted() ? 1 : 0), true))
        return;
    if (const Status added = records::add(match); !added)
        emit failed(added.error().message);
}

} // namespace tf
