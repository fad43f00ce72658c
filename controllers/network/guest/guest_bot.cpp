#include "controllers/network/guest/guest_bot.h"

#include "model/base/json.h"
#include "model/match/setup.h"

using namespace std::chrono_literals;

namespace tf {
namespace {

QJsonObject without(QJsonObject object, std::initializer_list<const char *> keys)
{
    for (const char *key : keys)
        object.remove(QLatin1StringView(key));
    return object;
}

QJsonObject publicPart(const QJsonObject &position)
{
    return without(position, {"setup", "history", "frame", "progress", "running", "round"});
}

} // namespace

GuestBot::GuestBot(const Catalog &catalog, GuestLink &link, const Player &player, Pace pace,
                   Seed seed, LogWriter log)
    : m_catalog(catalog), m_link(link), m_pace(pace),
      m_context{.botSeeds = Random(seed),
                .thread = &m_thread,
                .logFor = [log = std::move(log)](int) { return log; }},
      m_agent(makeAgent(player, m_context))
{
    connect(&link, &GuestLink::heard, this, &GuestBot::hear);
    connect(&link, &GuestLink::failed, this, &GuestBot::failed);
    connect(&link, &GuestLink::actionRefused, this, [this](const QString &reason) {
        // If the position has moved on, the action merely came too late.
        if (!m_lastAction.isEmpty())
            emit failed(
                Error{reason}.at(tr("the host refused %1").arg(quoted(m_lastAction))).message);
        else if (!m_asked.isEmpty() && m_isAnswered)
            takePosition(std::exchange(m_asked, {}));
    });
}

GuestBot::~GuestBot()
{
    m_agent->withdraw();
}

void GuestBot::hear(const Envelope &envelope, const QJsonObject &line)
{
    if (std::holds_alternative<PositionHeader>(envelope))
        return takePosition(line);
    const auto *presence = std::get_if<Presence>(&envelope);
    if (presence && presence->offer && presence->offer->awaited.contains(m_seat))
        m_link.send(request::Answer{false});
}

void GuestBot::takePosition(const QJsonObject &fields)
{
    // The setup comes only when it is new.
    if (const auto control = TimeControl::parse(fields["setup"]["clock"].toString()))
        m_control = *control;
    m_seat = fields["seat"].toInt(-1);
    // After a reconnection, the same question may come again.
    const bool isOwnTurn = fields["yourTurn"].toBool();
    if (isOwnTurn && fields["n"] == m_asked.value("n") && fields["view"] == m_asked.value("view"))
        return;
    m_agent->withdraw();
    m_lastAction.clear();
    m_isAnswered = false;
    m_asked = isOwnTurn ? fields : QJsonObject();
    if (!isOwnTurn)
        m_turnStart.invalidate();
    if (fields["over"].toBool()) {
        m_agent->conclude([&] { return publicPart(fields); });
        emit finished(publicPart(fields));
    } else if (const Status asked = isOwnTurn ? ask(fields) : Status(); !asked) {
        emit failed(asked.error().at(tr("cannot read what the host sent")).message);
    }
}

Status GuestBot::ask(const QJsonObject &position)
{
    JsonFields fields(position);
    const auto setup = Setup::fromJson(fields, m_catalog, 0);
    if (!setup)
        return setup.error();
    const int seat = fields.number("seat", 0, int(setup->seats.size()) - 1);
    const auto view = setup->game->viewFromJson(setup->rules, fields.object("view"));
    if (!fields.status() || !view)
        return fields.status() ? view.error() : fields.status();
    if (!(*view)->canAct())
        return Error{tr("the view leaves nothing to do")};
    const Thinking limits{.time = thinkingTime(position, seat), .threads = m_pace.threads};
    m_agent->ask({seat, *setup, [&] { return *view; }, [&] { return publicPart(position); }, limits,
                  m_pace.allowances},
                 [this](const Response &response) { answer(response); });
    return {};
}

/// What is left of the turn's time, and of a fair share of the clock.
std::chrono::milliseconds GuestBot::thinkingTime(const QJsonObject &position, int seat)
{
    if (std::exchange(m_turn, position["frame"]["turn"]) != m_turn || !m_turnStart.isValid())
        m_turnStart.start();
    auto time = m_pace.thinkingTime;
    if (const QJsonValue clock = position["clocks"][seat]; clock.isDouble())
        time = std::min(time, m_control.budget(std::chrono::milliseconds(clock.toInteger())));
    time -= std::chrono::milliseconds(m_turnStart.elapsed());
    return std::max(1ms, time);
}

void GuestBot::answer(const Response &response)
{
    if (!response.action) {
        emit failed(response.action.error().message);
        return;
    }
    // An earlier answer may still be on its way, and a refusal would then be for that one.
    m_isAnswered = true;
    m_lastAction = m_link.isPlaying() ? QString() : *response.action;
    m_link.play(*response.action);
}

} // namespace tf
