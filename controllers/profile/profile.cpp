#include "controllers/profile/profile.h"

#include "controllers/profile/library.h"
#include "controllers/profile/profile_files.h"
#include "controllers/profile/records.h"
#include "model/match/match.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QPointer>
#include <QUuid>

#include <future>

using namespace std::chrono_literals;

namespace tf {

namespace {

/// Drawn when a write is asked for, so that trying it again cannot add it twice.
QByteArray newRowKey()
{
    return QUuid::createUuid().toRfc4122();
}

} // namespace

Profile::Profile(const Catalog &catalog, QObject *parent)
    : QObject(parent), m_catalog(catalog),
      m_files(std::make_unique<ProfileFiles>(catalog, Patience{500ms, m_stop.get_token()}))
{
    m_worker.setMaxThreadCount(1);
    m_retry.setSingleShot(true);
    m_retry.setInterval(2s);
    connect(&m_retry, &QTimer::timeout, this, &Profile::sync);
    sync();
}

Profile::~Profile()
{
    constexpr int graceMilliseconds = 1000;
    if (!m_awaited.empty()) {
        sync();
        m_worker.waitForDone(graceMilliseconds);
    }
    m_stop.request_stop();
    m_worker.clear();
    m_worker.waitForDone();
}

void Profile::addResult(const Setup &setup, int utility, int turns, bool isAssisted)
{
    write([key = newRowKey(), result = records::resultOf(setup, utility, turns, isAssisted),
           stakes = records::stakesOf(setup)](ProfileStore &store) {
        LoggedResult counted = result;
        // A seed that is there already is a game being tried again, as from a save.
        counted.isAssisted = result.isAssisted || records::has(store, result);
        records::add(store, key, counted, stakes);
    });
}

void Profile::addResultIfNew(const Setup &setup, int utility, int turns, bool isAssisted)
{
    write([key = newRowKey(), result = records::resultOf(setup, utility, turns, isAssisted),
           stakes = records::stakesOf(setup)](ProfileStore &store) {
        if (!records::has(store, result))
            records::add(store, key, result, stakes);
    });
}

void Profile::addGame(const Match &match, std::function<void()> onStored)
{
    write([copy = std::make_shared<Match>(match.copy()), now = QDateTime::currentDateTimeUtc()](
              ProfileStore &store) { library::add(store, *copy, now); },
          std::move(onStored));
}

void Profile::removeGames(const QList<QByteArray> &keys)
{
    write([keys](ProfileStore &store) {
        for (const QByteArray &key : keys)
            library::remove(store, key);
    });
}

void Profile::keepReview(const QByteArray &key, const QByteArray &review)
{
    write([key, review](ProfileStore &store) { library::keepReview(store, key, review); });
}

void Profile::addPuzzleTry(const PuzzleTry &attempt)
{
    m_newTries << attempt;
    write([key = newRowKey(),
           attempt](ProfileStore &store) { progress::addPuzzleTry(store, key, attempt); },
          [this] { m_newTries.removeFirst(); });
}

void Profile::addMilestone(const QString &name)
{
    if (hasMilestone(name))
        return;
    const QDateTime now = QDateTime::currentDateTimeUtc();
    m_newMilestones[name] = now;
    write([name, now](ProfileStore &store) { progress::addMilestone(store, name, now); },
          [this, name] { m_newMilestones.remove(name); });
    emit milestoneReached(name);
}

void Profile::noteTutorialDone(const Game &game, int number)
{
    addMilestone(progress::tutorialMilestone(game.id, number));
}

void Profile::whenStored(std::function<void()> onStored)
{
    write([](ProfileStore &) {}, std::move(onStored));
}

bool Profile::waitUntilStored(std::chrono::milliseconds patience)
{
    constexpr int pauseMilliseconds = 20;
    const QDeadlineTimer deadline(patience);
    run([] { return Reply(); }); // A long check makes way for it.
    for (bool isRetry = false;; isRetry = true) {
        const bool isIdle = m_worker.waitForDone(int(deadline.remainingTime()));
        QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
        if (m_awaited.empty() || !isIdle || deadline.hasExpired())
            return m_awaited.empty();
        if (isRetry)
            QThread::msleep(pauseMilliseconds);
        sync();
    }
}

Career Profile::career(const Game &game) const
{
    return m_progress.careers.value(game.id, records::newCareer(game));
}

bool Profile::isTutorialDone(const Game &game, int number) const
{
    return hasMilestone(progress::tutorialMilestone(game.id, number));
}

bool Profile::hasMilestone(const QString &name) const
{
    return m_progress.milestones.contains(name) || m_newMilestones.contains(name);
}

QMap<QString, QDateTime> Profile::milestones(const QString &prefix) const
{
    QMap<QString, QDateTime> found;
    for (const auto *all : {&m_newMilestones, &m_progress.milestones}) {
        for (auto it = all->lowerBound(prefix); it != all->end() && it.key().startsWith(prefix);
             ++it)
            found[it.key().sliced(prefix.size())] = it.value();
    }
    return found;
}

QByteArray Profile::fetchReview(const QByteArray &key)
{
    const auto promise = std::make_shared<std::promise<QByteArray>>();
    std::future<QByteArray> future = promise->get_future();
    run([this, key, promise] {
        QByteArray review;
        const Status status =
            m_files->read([&](ProfileStore &store) { review = library::reviewOf(store, key); });
        promise->set_value(status ? review : QByteArray());
        return Reply();
    });
    return future.wait_for(2s) == std::future_status::ready ? future.get() : QByteArray();
}

void Profile::exportTo(const QString &path)
{
    run([this, path]() -> Reply {
        const Status status =
            m_unwritten.isEmpty()
                ? m_files->exportTo(path)
                : Error{tr("cannot export your profile until your latest progress is stored")};
        return [this, status, path] {
            emit transferred(status ? Expected(tr("Exported to %1.").arg(path)) : status.error());
        };
    });
}

void Profile::importFrom(const QString &path)
{
    run([this, path]() -> Reply {
        return [this, outcome = m_files->importFrom(path)] { emit transferred(outcome); };
    });
    sync();
}

void Profile::write(Work work, Reply onStored)
{
    m_awaited.push_back(std::move(onStored));
    m_worker.start([this, work = std::move(work)] { m_unwritten << work; });
    sync();
}

void Profile::readStore(QObject *context, Work work, std::function<void(const Status &)> use)
{
    run([this, guard = QPointer<QObject>(context), work = std::move(work),
         use = std::move(use)]() -> Reply {
        return [this, guard, use, status = m_files->read(work)] {
            // Its success will then be a change, which tells the reader to ask again.
            if (!status && !m_retry.isActive())
                m_retry.start();
            if (guard)
                use(status);
        };
    });
}

/// Runs the job on the worker, and then its reply on the GUI thread.
void Profile::run(std::function<Reply()> job)
{
    ++m_queuedJobs;
    m_worker.start([this, job = std::move(job)] {
        --m_queuedJobs;
        const Reply reply = job();
        QMetaObject::invokeMethod(this, [this, reply, notices = m_files->takeNotices()] {
            if (reply)
                reply();
            if (notices.isEmpty())
                return;
            emit noticed(notices.join(u' '));
            sync();
        });
    });
}

/// The long check comes second, so that the start page need not wait for it.
void Profile::sync()
{
    ++m_queuedSyncs;
    // Of several that are queued, the last does the work of all.
    run([this] { return --m_queuedSyncs == 0 ? storeAndReload() : Reply(); });
    run([this] { return m_isChecked || m_queuedSyncs > 0 ? Reply() : checkOnce(); });
}

/// With a vast library it takes seconds, so it makes way for other work, and begins again later.
Profile::Reply Profile::checkOnce()
{
    const QDeadlineTimer turn(250ms);
    const Status checked = m_files->check([&] { return m_queuedJobs > 0 && turn.hasExpired(); });
    m_isChecked = bool(checked);
    if (!checked)
        return [this] { m_retry.start(); };
    // The backup may have had more than the store.
    return m_files->isEmpty() ? Reply() : storeAndReload();
}

Profile::Reply Profile::storeAndReload()
{
    const Status written =
        m_unwritten.isEmpty() ? Status() : m_files->write([this](ProfileStore &store) {
            for (const Work &work : std::as_const(m_unwritten))
                work(store);
        });
    const qsizetype stored = written ? std::exchange(m_unwritten, {}).size() : 0;
    UserProgress fresh;
    const Status loaded = m_files->isEmpty() ? Status() : m_files->read([&](ProfileStore &store) {
        fresh = progress::read(store, m_catalog);
    });
    return [this, written, stored, loaded, fresh] {
        if (loaded) {
            m_progress = fresh;
            m_isLoaded = true;
        }
        if (!written)
            setProblem(written.error().at(tr("your progress is not recorded yet")).message);
        else
            setProblem(loaded ? QString()
                              : loaded.error().at(tr("cannot read your profile")).message);
        noteStored(stored);
        if (loaded)
            emit changed();
    };
}

void Profile::noteStored(qsizetype count)
{
    // A callback may write, or wait, so they are all taken out first.
    const QList<Reply> due(m_awaited.begin(), m_awaited.begin() + count);
    m_awaited.erase(m_awaited.begin(), m_awaited.begin() + count);
    for (const Reply &onStored : due) {
        if (onStored)
            onStored();
    }
}

void Profile::setProblem(const QString &problem)
{
    if (!problem.isEmpty())
        m_retry.start();
    if (std::exchange(m_problem, problem) != problem)
        emit problemChanged(problem);
}

} // namespace tf
