#include "controllers/ai_thread.h"

#include <exception>

namespace tf {
namespace {

Expected<QString> answerOf(const SeatView &view, const Thinking &thinking)
{
    try {
        return view.think(thinking).action;
    } catch (const std::exception &failure) {
        return Error{QString::fromLocal8Bit(failure.what())};
    }
}

} // namespace

AiThread::AiThread(QObject *parent) : QObject(parent)
{
    m_thread.setObjectName("AI");
    m_worker.moveToThread(&m_thread);
    m_thread.start();
}

AiThread::~AiThread()
{
    cancel();
    m_thread.quit();
    m_thread.wait();
}

void AiThread::think(std::shared_ptr<const SeatView> view, Thinking thinking)
{
    cancel();
    m_stop = {};
    m_isThinking = true;
    thinking.stop = m_stop.get_token();
    QMetaObject::invokeMethod(&m_worker, [this, job = m_job, view = std::move(view), thinking] {
        const auto answer = answerOf(*view, thinking);
        QMetaObject::invokeMethod(this, [this, job, answer] { deliver(job, answer); });
    });
}

void AiThread::hurry()
{
    m_stop.request_stop();
}

void AiThread::cancel()
{
    m_stop.request_stop();
    m_isThinking = false;
    ++m_job;
}

void AiThread::deliver(quint64 job, const Expected<QString> &answer)
{
    // The answer may have been in the event queue already when its job was cancelled.
    if (job != m_job)
        return;
    m_isThinking = false;
    if (answer)
        emit decided(*answer);
    else
        emit failed(answer.error().message);
}

} // namespace tf
