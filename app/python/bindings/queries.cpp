#include "app/python/bindings/queries.h"

#include "app/python/bindings/threads.h"
#include "model/base/json.h"
#include "model/bots/bot.h"
#include "model/core/encoding.h"
#include "model/games/catalog.h"
#include "model/storage/past_games.h"
#include "model/storage/save_file.h"

using namespace std::chrono_literals;

namespace tf::python {

int seatIn(const Match &match, std::optional<qint64> seat)
{
    if (seat && (*seat < 0 || *seat >= match.seatCount()))
        throw py::value_error(py::str("there is no seat {}; the seats are 0 to {}")
                                  .format(*seat, match.seatCount() - 1));
    return int(seat ? *seat : match.toMove().value_or(0));
}

std::shared_ptr<const SeatView> moversView(const Match &match)
{
    const auto seat = match.toMove();
    if (!seat)
        throw py::value_error("the game is over");
    return match.view(Viewer::atSeat(*seat));
}

std::optional<std::vector<int>> utilityOf(const Match &match)
{
    const auto outcome = match.outcome();
    if (!outcome)
        return std::nullopt;
    std::vector<int> utility(match.seatCount());
    for (int seat = 0; seat < match.seatCount(); ++seat)
        utility[seat] = outcome->utility(seat);
    return utility;
}

QString diagramOf(const Match &match, std::optional<qint64> seat)
{
    const auto view = match.view(Viewer::atSeat(seatIn(match, seat)));
    const QString diagram = match.game().encodings.front()(match.setup().rules)->diagram(*view);
    const auto outcome = match.outcome();
    return outcome ? diagram + u'\n' + outcome->reason : diagram;
}

QString think(const Match &match, const py::dict &request)
{
    JsonFields fields(jsonOf(request));
    const Player player = valueOf(Player::parseBot(fields.text("level")));
    Thinking thinking = valueOf(readThinking(fields));
    thinking.past = valueOf(readPast(fields, match.game()));
    Warnings warnings;
    const Bot bot = valueOf(Bot::of(player, match.game(), match.setup().rules, &warnings));
    warnOf(warnings);
    const auto view = moversView(match); // Its own, whatever other threads do to the match.
    QString action;
    const Search search = [&](const std::stop_token &stop) {
        thinking.stop = stop;
        action = bot.think(*view, thinking).action;
    };
    constexpr auto blink = 100ms;
    constexpr qint64 nodesInABlink = 100'000;
    if (player.level().value_or(Level::Master) != Level::Master
        || (thinking.nodes ? *thinking.nodes <= nodesInABlink : thinking.time <= blink))
        runWithoutGil(search);
    else
        runInterruptibly(search);
    return action;
}

py::bytes pickled(const Match &match)
{
    return encodeMatch(match).toStdString();
}

Match unpickled(const py::bytes &bytes)
{
    return valueOf(decodeMatch(QByteArray::fromStdString(bytes), builtInGames()));
}

} // namespace tf::python
