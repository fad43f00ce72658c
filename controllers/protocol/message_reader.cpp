#include "controllers/protocol/message_reader.h"

#include "controllers/protocol/update_json.h"
#include "model/base/overloaded.h"
#include "model/base/text.h"

#include <QJsonArray>

namespace tf {

namespace {

constexpr int longestSentence = 500;

/// Leaves no program to run, no file to read, and no text that is more than text.
void disarm(message::Update &update)
{
    for (qsizetype seat = 0; update.setup && seat < update.setup->seats.size(); ++seat) {
        Seat &each = update.setup->seats[seat];
        each.name = plainLine(each.name, 2 * qsizetype(longestTypedName));
        if (each.player.isProgram() || each.player.weights())
            each.player = Player::remote();
    }
    if (update.frame) {
        update.frame->awaitsHandOver = false;
        if (update.setup)
            update.frame->seats = update.setup->seats;
        if (auto &outcome = update.frame->outcome)
            outcome->reason = plainLine(outcome->reason, longestSentence);
    }
}

} // namespace

Expected<std::optional<Message>> MessageReader::read(const QJsonObject &line)
{
    const auto envelope = envelopeFromJson(line);
    if (!envelope)
        return envelope.error();
    const auto nothing = [] { return Result(std::optional<Message>()); };
    if (!m_setup.game && !std::holds_alternative<PositionHeader>(*envelope))
        return nothing();
    return std::visit(
        Overloaded{[&](const PositionHeader &header) { return readPosition(line, header); },
                   [&](PastHeader) { return readPast(line); },
                   [&](const Presence &presence) { return readPresence(line, presence); },
                   [&](const Remark &remark) {
                       return remark.seat < m_setup.seats.size() ? Result(remark) : nothing();
                   },
                   [&](std::monostate) { return nothing(); },
                   [](const auto &message) { return Result(message); }},
        *envelope);
}

Expected<message::Update> MessageReader::readUpdate(const QJsonObject &parts)
{
    auto update = updateFromJson(parts, m_setup, m_catalog);
    if (!update)
        return update;
    if (const Status fitting = checkSteps(*update); !fitting)
        return fitting.error();
    if (const Status bearable =
            update->history ? weighHistory(parts["history"].toObject()) : Status();
        !bearable)
        return bearable.error();

    disarm(*update);
    m_setup = update->setup.value_or(m_setup);
    if (update->history)
        m_stepCount = update->history->kept + int(update->history->added.size());
    return update;
}

MessageReader::Result MessageReader::readPosition(const QJsonObject &line,
                                                  const PositionHeader &header)
{
    QJsonObject frame = line["frame"].toObject();
    if (frame["lookingBack"].toBool())
        return Error{Tr::tr("a position must show where the game stands")};
    frame["view"] = line["view"];
    QJsonObject parts = line;
    parts["frame"] = frame;
    auto update = readUpdate(parts);
    if (!update)
        return update.error();
    update->number = header.number;
    update->round = header.round.value_or(0);
    update->save = line["save"].toObject();
    if (auto &progress = update->progress) {
        progress->isOut = update->frame->viewer.seat() && update->frame->toMove
                          && !progress->awaitsPlayers
                          && !progress->permissions.allows(Ability::Resign);
    }
    return Result(std::move(*update));
}

MessageReader::Result MessageReader::readPast(const QJsonObject &line)
{
    const auto update = readUpdate({{"frame", line["frame"]}});
    if (!update)
        return update.error();
    if (!update->frame || !update->frame->isLookingBack || update->frame->awaitsHuman)
        return Error{Tr::tr("a past position must be one to look at")};
    return Result(*update);
}

MessageReader::Result MessageReader::readPresence(const QJsonObject &line, const Presence &presence)
{
    const qsizetype seatCount = m_setup.seats.size();
    if (presence.seats.size() != seatCount || presence.thinking.size() > seatCount
        || (presence.offer && presence.offer->awaited.size() > seatCount))
        return Error{Tr::tr("the company does not fit the seats")};
    const auto update = readUpdate({{"clocks", line["clocks"]}, {"running", line["running"]}});
    return update ? Result(message::PresenceChange{presence, update->clocks}) : update.error();
}

/// A game has at most about a million actions, and a host must not fill a guest's memory.
Status MessageReader::weighHistory(const QJsonObject &history)
{
    constexpr qint64 heaviest = 3'000'000;
    constexpr int charactersPerUnit = 32;
    qint64 weight = history["kept"].toInt() == 0 ? 0 : m_historyWeight;
    for (const auto &added : history["added"].toArray()) {
        const QJsonObject entry = added.toObject();
        weight += 1 + entry["events"].toArray().size()
                  + entry["action"].toString().size() / charactersPerUnit;
    }
    if (weight > heaviest)
        return Error{Tr::tr("the history is longer than that of any game")};
    m_historyWeight = weight;
    return {};
}

Status MessageReader::checkSteps(const message::Update &update) const
{
    const bool isNew = update.frame && update.frame->cause == Frame::Cause::NewMatch;
    const int before = isNew ? 0 : m_stepCount;
    const auto &history = update.history;
    const qint64 after = history ? history->kept + qint64(history->added.size()) : before;
    if ((history && history->kept > before) || (update.frame && update.frame->step > after)
        || (update.progress && update.progress->step > after)
        || (isNew && (!history || !update.progress)))
        return Error{Tr::tr("a step lies outside the history")};
    return {};
}

} // namespace tf
