#include "controllers/protocol/environment.h"

#include "model/base/json.h"
#include "model/base/seed.h"
#include "model/base/text.h"
#include "model/storage/position_file.h"
#include "model/storage/position_json.h"
#include "model/storage/save_file.h"

#include "model/bots/bot.h"
#include "model/storage/past_games.h"
#include <istream>
#include <ostream>

namespace tf {
namespace {

constexpr qsizetype longestLine = 1 << 20;

/// Keeps one byte more than a line may have, so an endless line costs no memory.
std::optional<QByteArray> readLine(std::istream &input)
{
    QByteArray line;
    std::streambuf &bytes = *input.rdbuf();
    for (int byte = bytes.sbumpc(); byte != '\n'; byte = bytes.sbumpc()) {
        if (byte == std::streambuf::traits_type::eof())
            return line.isEmpty() ? std::nullopt : std::optional(line);
        if (line.size() <= longestLine)
            line += char(byte);
    }
    return line;
}

} // namespace

void Environment::serve(std::istream &input, std::ostream &output)
{
    while (const auto line = readLine(input)) {
        if (line->size() > longestLine || !line->trimmed().isEmpty())
            output << jsonText(answer(*line)).constData() << '\n' << std::flush;
        if (!output)
            return;
    }
}

QJsonObject Environment::answer(const QByteArray &line)
{
    m_warnings.clear();
    const Reply reply = dispatch(line);
    QJsonObject object =
        reply ? *reply : QJsonObject{{"ok", false}, {"error", reply.error().message}};
    if (!m_warnings.isEmpty())
        object["warnings"] = QJsonArray::fromStringList(m_warnings);
    return object;
}

Environment::Reply Environment::dispatch(const QByteArray &line)
{
    struct Operation
    {
        const char *name;
        Reply (Environment::*run)(JsonFields &);
        QStringList keys;
        bool needsGame = true;
    };
    static const std::array operations{
        Operation{
            "new", &Environment::start, {"op", "game", "preset", "rules", "seed", "start"}, false},
        Operation{"play", &Environment::play, {"op", "action"}},
        Operation{"undo", &Environment::undo, {"op"}},
        Operation{"view", &Environment::view, {"op", "seat"}},
        Operation{"think",
                  &Environment::think,
                  {"op", "level", "ms", "nodes", "seed", "threads", "past"}},
        Operation{"save", &Environment::save, {"op", "path"}},
        Operation{"load", &Environment::load, {"op", "path"}, false}};

    if (line.size() > longestLine)
        return Error{Tr::tr("the line is longer than 1 MiB")};
    auto object = parseJsonObject(line);
    if (object)
        object = withStandardKeys(*object, {"op"}, nullptr);
    if (!object)
        return object.error();
    JsonFields head(*object);
    const QString name = head.text("op").trimmed().toLower();
    if (!head.status())
        return head.status().error();

    QStringList names;
    for (const Operation &operation : operations) {
        names << operation.name;
        if (name != operation.name)
            continue;
        if (operation.needsGame && !m_match)
            return Error{Tr::tr("no game has been started; send 'new' or 'load' first")};
        object = withStandardKeys(*object, operation.keys, &m_warnings);
        if (!object)
            return object.error();
        JsonFields request(*object);
        return (this->*operation.run)(request);
    }
    return Error{Tr::tr("unknown op %1; the ops are %2").arg(quoted(name), names.join(", "))
                 + spellingHint(name)};
}

Environment::Reply Environment::start(JsonFields &request)
{
    const auto setup = requestedSetup(request, m_catalog, freshSeed(), &m_warnings);
    if (!setup)
        return setup.error();
    m_match.emplace(*setup);
    return positionJson(*m_match);
}

Environment::Reply Environment::play(JsonFields &request)
{
    const QString action = request.text("action");
    return positionAfter(request.status() ? m_match->play(action) : request.status());
}

Environment::Reply Environment::undo(JsonFields &)
{
    if (m_match->cursor() == 0)
        return Error{Tr::tr("there is nothing to undo: the game is at its start")};
    m_match->seek(m_match->cursor() - 1);
    return positionJson(*m_match);
}

Environment::Reply Environment::view(JsonFields &request)
{
    const qint64 seat =
        request.integer("seat", 0, m_match->seatCount() - 1, m_match->toMove().value_or(0));
    if (!request.status())
        return request.status().error();
    return positionJson(*m_match, int(seat));
}

Environment::Reply Environment::think(JsonFields &request)
{
    const auto player = Player::parseBot(request.text("level", levelId(Level::Master)));
    auto thinking = readThinking(request);
    const auto past = thinking ? readPast(request, m_match->game()) : thinking.error();
    if (!past)
        return past.error();
    thinking->past = *past;
    thinking->memo = m_memo;
    const auto bot = player ? Bot::of(*player, m_match->game(), m_match->setup().rules, &m_warnings)
                            : player.error();
    if (!bot)
        return bot.error();
    const auto seat = m_match->toMove();
    if (!seat)
        return Error{Tr::tr("the game is over")};
    const auto decision = bot->think(*m_match->view(Viewer::atSeat(*seat)), *thinking);
    return QJsonObject{{"ok", true},
                       {"action", decision.action},
                       {"value", decision.value},
                       {"nodes", decision.nodes}};
}

Environment::Reply Environment::save(JsonFields &request)
{
    const QString path = request.text("path");
    return positionAfter(request.status() ? saveMatch(*m_match, path) : request.status());
}

Environment::Reply Environment::load(JsonFields &request)
{
    const QString path = request.text("path");
    if (!request.status())
        return request.status().error();
    auto match = loadMatch(path, m_catalog, &m_warnings);
    if (!match)
        return match.error();
    m_match = std::move(*match);
    return positionJson(*m_match);
}

Environment::Reply Environment::positionAfter(const Status &status) const
{
    if (!status)
        return status.error();
    return positionJson(*m_match);
}

} // namespace tf
