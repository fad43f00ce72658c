#include "controllers/network/guest/position_reader.h"

#include "controllers/protocol/message_json.h"
#include "model/base/json.h"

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
    if (auto &progress = update.progress) {
        progress = Progress{.step = progress->step,
                            .seed = progress->seed,
                            .isShared = true,
                            .awaitsPlayers = progress->awaitsPlayers,
                            .canResign = progress->canResign};
    }
    update.bots.reset();
}

} // namespace

Expected<message::Update> PositionReader::read(const QJsonObject &event)
{
    QJsonObject parts = event;
    parts["event"] = "update";
    if (event["event"] == "position") {
        QJsonObject frame = event["frame"].toObject();
        frame["view"] = event["view"];
        parts["frame"] = frame;
    }
    auto message = messageFromJson(parts, m_setup, m_catalog);
    if (!message)
        return message.error();
    message::Update update = std::get<message::Update>(std::move(*message));
    if (const Status fitting = checkSteps(update); !fitting)
        return fitting.error();
    if (const Status bearable =
            update.history ? weighHistory(event["history"].toObject()) : Status();
        !bearable)
        return bearable.error();
    disarm(update);
    m_setup = update.setup.value_or(m_setup);
    if (update.history)
        m_stepCount = update.history->kept + int(update.history->added.size());
    return update;
}

/// A game has at most about a million actions, and a host must not fill a guest's memory.
Status PositionReader::weighHistory(const QJsonObject &history)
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

Status PositionReader::checkSteps(const message::Update &update) const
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
