#include "controllers/agents/ai_thread.h"

#include <exception>

namespace tf {

void AiThread::Job::report(std::function<void()> callback) const
{
    const std::scoped_lock lock(m_owner->m_mutex);
    m_owner->m_reports.push_back(
        {*this, [callback = std::move(callback)](const Job &) { callback(); }});
    // By name, so that the call is built inside Qt, whose locks TSan cannot see.
    QMetaObject::invokeMethod(m_owner, "deliver", Qt::QueuedConnection);
}

AiThread::AiThread(QObject *parent)
    : QObject(parent), m_thread(QThread::create([this] { serve(); }))
{
    m_thread->setObjectName("AI");
}

AiThread::~AiThread()
{
    cancel();
    {
        const std::scoped_lock lock(m_mutex);
        m_isEnding = true;
    }
    m_wake.notify_one();
    m_thread->wait();
    const std::scoped_lock lock(
        m_mutex); // TSan sees this order, but not the one that wait() gives.
}

void AiThread::start(Work work)
{
    cancel();
    m_stop = {};
    Job job;
    job.m_owner = this;
    job.m_number = m_job;
    job.m_stop = m_stop.get_token();
    enqueue({job, std::move(work)});
}

void AiThread::hurry()
{
    m_stop.request_stop();
}

void AiThread::cancel()
{
    ++m_job;
    m_stop.request_stop();
}

void AiThread::dispose(std::shared_ptr<void> belongings)
{
    Job neverRun;
    neverRun.m_owner = this;
    enqueue({neverRun, [belongings = std::move(belongings)](const Job &) {}});
}

void AiThread::enqueue(Task task)
{
    const std::scoped_lock lock(m_mutex);
    m_tasks.push_back(std::move(task));
    m_wake.notify_one();
    if (!m_thread->isRunning())
        m_thread->start();
}

void AiThread::serve()
{
    while (true) {
        std::unique_lock lock(m_mutex);
        m_wake.wait(lock, [this] { return m_isEnding || !m_tasks.empty(); });
        if (m_tasks.empty())
            return;
        const Task task = std::move(m_tasks.front());
        m_tasks.pop_front();
        lock.unlock();
        if (!task.job.isCancelled())
            run(task);
    }
}

void AiThread::run(const Task &task)
{
    try {
        task.work(task.job);
    } catch (const std::exception &failure) {
        task.job.report(
            [this, cause = QString::fromLocal8Bit(failure.what())] { emit failed(cause); });
    }
}

void AiThread::deliver()
{
    std::unique_lock lock(m_mutex);
    const Task report = std::move(m_reports.front());
    m_reports.pop_front();
    lock.unlock();
    // It may have been in the event queue already when its job was cancelled.
    if (!report.job.isCancelled())
        report.work(report.job);
}

} // namespace tf
