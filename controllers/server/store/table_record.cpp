#include "controllers/server/store/table_record.h"

#include "model/base/json.h"
#include "model/base/text.h"
#include "model/storage/clock_json.h"

#include <QJsonArray>

#include <limits>

using namespace std::chrono_literals;

namespace tf::club {

namespace {

constexpr int highestStored = std::numeric_limits<int>::max();

TableState readTableState(JsonFields &fields, int seatCount)
{
    const int lastSeat = seatCount - 1;
    const QList<std::chrono::milliseconds> noTimes(fields.has("clocks") ? seatCount : 0);
    TableState state{
        .at = TimeSource::Moment(std::chrono::milliseconds(fields.integer("at", 0, highestSerial))),
        .length = fields.number("length", 0, highestStored),
        .turn = fields.number("turn", 0, highestStored),
        .thinking = fields.numbers("thinking", 0, lastSeat),
        .clocks = readClocks(fields, noTimes),
        .running = fields.numbers("running", 0, int(noTimes.size()) - 1),
        .isAssisted = fields.flag("assisted", false),
        .isOver = fields.has("best"),
        .calledOff = fields.text("calledOff", QString())};
    if (state.isOver)
        state.best = fields.numbers("best", 0, lastSeat);

    state.notes.turn = state.turn;
    for (const int count : fields.numbers("takenBack", 0, highestStored))
        state.notes.takenBack << count;
    for (const auto &orders : fields.array("orders"))
        state.notes.orders << orders.toVariant().toStringList();
    if (fields.has("takeback")) {
        state.takeback = fields.nested("takeback", [&](JsonFields &offer) {
            return Offer{Proposal::Takeback, offer.number("seat", 0, lastSeat),
                         offer.numbers("awaited", 0, lastSeat)};
        });
    }
    return state;
}

} // namespace

Expected<TableState> TableState::decode(const QString &text, int seatCount)
{
    const auto object = parseJsonObject(text.toUtf8());
    if (!object)
        return object.error();
    JsonFields fields(*object);
    const TableState state = readTableState(fields, seatCount);
    return fields.status() ? Expected(state) : fields.status().error();
}

QString TableState::encode() const
{
    QJsonObject object{{"at", qint64(at.time_since_epoch().count())},
                       {"length", length},
                       {"turn", turn},
                       {"thinking", listJson(thinking, std::identity())},
                       {"running", listJson(running, std::identity())},
                       {"takenBack", listJson(notes.takenBack, std::identity())}};
    if (!clocks.isEmpty())
        object["clocks"] = clocksJson(clocks);
    if (!std::ranges::all_of(notes.orders, &QStringList::isEmpty))
        object["orders"] = listJson(notes.orders, &QJsonArray::fromStringList);
    if (isAssisted)
        object["assisted"] = true;
    if (takeback)
        object["takeback"] = QJsonObject{{"seat", takeback->seat},
                                         {"awaited", listJson(takeback->awaited, std::identity())}};
    if (isOver)
        object["best"] = listJson(best, std::identity());
    if (!calledOff.isEmpty())
        object["calledOff"] = calledOff;
    return jsonText(object);
}

QList<std::chrono::milliseconds> TableState::clocksAt(TimeSource::Moment now) const
{
    QList<std::chrono::milliseconds> times = clocks;
    for (const int seat : running)
        times[seat] = std::clamp(times[seat] - (now - at), 0ms, times[seat]);
    return times;
}

std::optional<int> TableRecord::seatOf(Id member) const
{
    const qsizetype seat = member == 0 ? -1 : members.indexOf(member);
    return seat < 0 ? std::nullopt : std::optional(int(seat));
}

Card TableRecord::card(Id member, TimeSource::Moment now) const
{
    const TableState stands = state.value_or(TableState());
    Card card{.table = id,
              .round = round,
              .terms = terms,
              .turn = stands.turn,
              .thinking = stands.thinking,
              .isOver = stands.isOver,
              .best = stands.calledOff.isEmpty() ? stands.best : QList<int>(),
              .calledOff = stands.calledOff,
              .league = league,
              .seat = seatOf(member)};
    for (const Seat &seat : seats)
        card.names << seat.name;
    if (card.seat && !stands.clocks.isEmpty())
        card.timeLeft = stands.clocksAt(now)[*card.seat];
    return card;
}

Expected<Match> TableRecord::replay(const Catalog &catalog, const QStringList &actions,
                                    TimeSource::Moment now) const
{
    auto setup = terms.setup(catalog);
    if (!setup)
        return setup.error();
    if (setup->seats.size() != seats.size() || actions.size() != (state ? state->length : 0))
        return Error{Tr::tr("some of its seats or actions are missing")};
    setup->seats = seats;
    Match match({*setup, seed});
    for (const QString &action : actions) {
        if (const Status played = match.replay(action); !played)
            return Error{Tr::tr("action %1 cannot be played")
                             .arg(match.length() + 1)}; // It may be a secret.
    }
    if (!state)
        return match;
    if (state->clocks.size() != match.timeLeft().size()
        || state->isOver == match.toMove().has_value())
        return Error{Tr::tr("its state does not fit its actions")};
    match.setTimeLeft(state->clocksAt(now));
    if (state->isAssisted)
        match.markAssisted();
    return match;
}

QString encodeTerms(const Terms &terms)
{
    return jsonText(terms.toJson());
}

Expected<Terms> decodeTerms(const QString &text)
{
    const auto object = parseJsonObject(text.toUtf8());
    if (!object)
        return object.error();
    JsonFields fields(*object);
    const Terms terms = Terms::read(fields);
    return fields.status() ? Expected(terms) : fields.status().error();
}

} // namespace tf::club
