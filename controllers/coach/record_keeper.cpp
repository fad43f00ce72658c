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
    const bool isNewAction =
        std::exchange(m_lastSerial, match.revision().lastSerial) != match.revision().lastSerial;
    if (frame.cause == Frame::Cause::NewMatch)
        m_isRecorded = {};
    if (frame.cause != Frame::Cause::Action || !isNewAction || !frame.outcome
        || !m_controller.script().isEmpty() || !records::opponentIn(match.setup())
        || std::exchange(m_isRecorded.at(match.isAssisted() ? 1 : 0), true))
        return;
    if (const Status added = records::add(match); !added)
        emit failed(added.error().message);
}

} // namespace tf
