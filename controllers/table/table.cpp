#include "controllers/table/table.h"

#include "controllers/table/bot_pool.h"
#include "controllers/table/concession.h"
#include "controllers/table/party.h"
#include "model/match/action_text.h"

namespace tf {

namespace {

Error notBegun()
{
    return {Table::tr("the game begins once everyone has joined")};
}

} // namespace

Table::Table(Seed botSeed, TimeSource &time)
    : m_time(time), m_host({.botSeeds = Random(botSeed),
                            .thread = &m_thread,
                            .logFor = [this](int seat) { return logFor(seat); }},
                           [this] { return m_clocks.afford(nextTerms()); }),
      m_turns(m_host), m_autoplay(m_host, m_programs, Random(botSeed).branch(0)),
      m_clocks(m_host, time, [this] { return turn(); }), m_judge(m_host),
      m_repeater(m_host, [this](int seat, const QString &action) { return repeat(seat, action); })
{
    connect(&m_host, &Host::waiting, this, &Table::publish);
    connect(&m_host, &Host::assisted, this, [this] {
        if (!m_party) // There it comes only of a takeback, which is told whole.
            publish();
    });
    connect(&m_judge, &Judge::judged, this, [this] {
        if (m_judge.puzzle())
            m_host.proceed();
    });
    connect(&m_host, &Host::failed, this, &Table::forfeitIfStuck, Qt::QueuedConnection);
    connect(&m_autoplay, &Autoplay::noticed, this,
            [this](const QString &text) { m_notices << text; });
    connect(&m_autoplay, &Autoplay::warned, this,
            [this](const QString &text) { m_warnings << text; });
    connect(&m_clocks, &Clocks::turnRanOut, this, [this](int seat) {
        [[maybe_unused]] const Status ended = order(seat, match()->game().endOfTurn);
    });
}

void Table::start(Match match, std::optional<Objective> objective)
{
    const bool isUnderWay = match.length() > 0 && match.toMove();
    m_canBeRated = match.setup().canBeRated() && !match.setup().start && !objective;
    m_party = nullptr;
    m_judge.setObjective(std::move(objective));
    m_turns.prepare(match, std::nullopt);
    m_host.start(std::move(match));
    // Nobody should lose time while they find their place again.
    if (isUnderWay && m_clocks.reading() && !hasRatedClock())
        m_autoplay.setPaused(true);
}

void Table::share(Match match, Party &party, const TurnKeeper::Notes &notes)
{
    match.dropUndone();
    m_canBeRated = false;
    m_party = &party;
    m_programs.trust(match.setup().programs());
    m_judge.setObjective({});
    m_turns.prepare(match, notes);
    m_host.start(std::move(match));
}

void Table::useBotPool(BotPool &pool)
{
    m_pool = &pool;
    const auto release = [&pool, host = &m_host] { pool.takeBack(host); };
    for (const auto change : {&Host::started, &Host::played, &Host::sought, &Host::closed})
        connect(&m_host, change, &pool, release);
    connect(&m_host, &QObject::destroyed, &pool, release);
}

bool Table::hasBegun() const
{
    return !m_party || m_party->hasBegun();
}

bool Table::isRated() const
{
    return m_canBeRated && !match()->isAssisted() && match()->toMove()
           && !match()->humansInPlay().isEmpty();
}

bool Table::awaits(int seat) const
{
    return thinking().contains(seat) && !m_judge.hasEndedPlay()
           && !match()->setup().seats[seat].player.isAutomatic() && !match()->forcedAction();
}

BotStatus Table::bots() const
{
    if (isShared() || m_judge.hasEndedPlay() || m_judge.isJudging())
        return {}; // Nobody commands them there.
    const Audience present = audience();
    BotStatus status = m_autoplay.status(present);
    if (!present.isLookingBack && !m_judge.objective())
        status.conceding = concedingSeats(*match());
    return status;
}

Status Table::play(int seat, const request::Play &asked)
{
    if (asked.number && asked.number != m_turns.count(seat))
        return Error{tr("'n' is %1, but this seat's latest position has %2")
                         .arg(*asked.number)
                         .arg(m_turns.count(seat))};
    if (!match()->toMove())
        return Error{tr("the game is over")};
    if (Status expected = m_judge.allows(asked.action); !expected)
        return expected;
    if (normalizedAction(asked.action) == resignWord)
        return resign(seat);
    if (!hasBegun())
        return notBegun();
    if (!awaits(seat))
        return Error{tr("it is not your turn")};

    const Objective *objective = m_judge.objective();
    if (asked.untilEvent && !(objective && objective->dictates(match()->cursor())))
        m_repeater.start(seat, asked.action);
    else
        m_repeater.stop(seat);
    Status played = order(seat, asked.action);
    if (!played)
        m_repeater.stop(seat);
    return played;
}

Status Table::resign(int seat)
{
    return hasBegun() ? m_host.resign(seat) : notBegun();
}

void Table::setPaused(bool isPaused)
{
    if (isPaused && hasRatedClock())
        m_host.markAssisted();
    m_autoplay.setPaused(isPaused);
}

void Table::moveNow()
{
    // A bot that is hurried plays below its rating.
    if (isRated() && match()->setup().seats[*match()->toMove()].player.isAutomatic())
        m_host.markAssisted();
    m_autoplay.moveNow();
}

void Table::seek(int cursor)
{
    prepareSeek(cursor, match()->setup().humans());
    m_host.seek(cursor);
    seatHumansInRemoteSeats();
}

void Table::takeBack(int cursor, int asker)
{
    prepareSeek(cursor, {asker});
    m_host.takeBack(cursor);
}

Audience Table::audience() const
{
    Audience present = m_audience ? m_audience() : Audience();
    if (isShared())
        return {.due = present.due, .actor = present.actor};
    present.isLookingBack &= waitsForAudience();
    return present;
}

std::optional<Host::Terms> Table::nextTerms()
{
    if (!hasBegun() || m_judge.hasEndedPlay() || m_judge.isJudging())
        return std::nullopt;
    if (const auto waiting = m_turns.takeDueOrder())
        return Host::Terms{.action = waiting};
    auto terms = m_autoplay.nextTerms(audience());
    if (terms && !terms->action && m_pool && m_host.isAutomatic() && !m_pool->lend(m_host))
        return std::nullopt;
    if (terms)
        terms->script = m_judge.script();
    return terms;
}

Clocks::Turn Table::turn() const
{
    const Audience present = audience();
    Clocks::Turn now{.seats = thinking(),
                     .number = m_turns.takesOrdersAtOnce() ? match()->turn() : 0,
                     .finished = m_turns.finished()};
    if (m_autoplay.isPaused() || m_programs.blockedIn(*match()) || present.isLookingBack
        || present.awaitsHandOver)
        return now;
    now.running = now.seats;
    // Those who share a screen cannot all act at once.
    now.running.removeIf([&](int seat) {
        return m_party
               && (m_party->holdsClockOf(seat)
                   || (match()->setup().seats[seat].player.isHuman() && m_audience
                       && seat != present.due));
    });
    if (m_pool && m_pool->isWaiting(m_host))
        now.running.removeOne(*match()->toMove());
    return now;
}

LogWriter Table::logFor(int seat)
{
    return m_logWriter ? m_logWriter : m_log.writerFor(match()->setup().seats[seat].name);
}

Status Table::order(int seat, const QString &action)
{
    if (!m_turns.takesOrdersAtOnce() || match()->setup().seats[seat].player.isAutomatic())
        return m_host.play(action);
    Status added = m_turns.addOrder(seat, action);
    if (added)
        m_host.proceed();
    return added;
}

bool Table::repeat(int seat, const QString &action)
{
    if (match()->setup().seats[seat].player.isHuman() && audience().actor != seat)
        return !m_audience || !m_audience().isLookingBack;
    return !awaits(seat) || order(seat, action);
}

void Table::prepareSeek(int cursor, const QList<int> &askers)
{
    if (!match()->toMove() || m_judge.hasEndedPlay())
        emit aboutToReopen();
    if (cursor < match()->cursor())
        m_host.markAssisted();
    m_clocks.prepareSeek(cursor, askers);
    m_turns.prepareSeek(cursor);
}

void Table::seatHumansInRemoteSeats()
{
    for (int seat = 0; seat < match()->seatCount(); ++seat) {
        if (match()->setup().seats[seat].player.isRemote())
            m_host.setPlayer(seat, {});
    }
}

/// A party cannot stop to ask what to do about a program that has failed.
void Table::forfeitIfStuck(const QString &cause)
{
    // A bot is paused only if its weights cannot be read.
    if (!match() || !isShared()
        || (!m_programs.blockedIn(*match()) && !(m_autoplay.isPaused() && m_host.isAutomatic())))
        return;
    const int seat = *match()->toMove();
    logFor(seat)(cause);
    m_notices
        << tr("%1's program has failed, and so resigns.").arg(match()->setup().seats[seat].name);
    // The cause is the host's own business.
    [[maybe_unused]] const Status resigned = m_host.forfeit(tr("its program failed"));
    m_autoplay.setPaused(false);
}

void Table::publish()
{
    emit changed();
    emit published();
    for (const QString &text : std::exchange(m_notices, {}))
        emit noticed(text);
    for (const QString &text : std::exchange(m_warnings, {}))
        emit warned(text);
}

} // namespace tf
