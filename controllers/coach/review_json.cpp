#include "controllers/coach/review_json.h"

#include "model/base/json.h"

#include <cmath>

namespace tf {

namespace {

constexpr int anyCount = std::numeric_limits<int>::max();

QJsonObject markJson(const Mark &mark)
{
    return {{"kind", int(mark.kind)},
            {"place", mark.place},
            {"from", valueOrNull(mark.from)},
            {"label", mark.label}};
}

Mark readMark(JsonFields &fields)
{
    return {Mark::Kind(fields.number("kind", 0, int(Mark::Kind::Note))),
            fields.number("place", 0, anyCount), fields.numberOrNull("from", 0, anyCount),
            fields.text("label")};
}

/// What is unknown is null.
QList<double> readFigures(JsonFields &fields, const QString &key, int seats)
{
    QList<double> figures;
    for (const QJsonValueConstRef figure : fields.array(key))
        figures << figure.toDouble(NAN);
    if (!figures.isEmpty() && figures.size() != seats)
        fields.fail(key);
    return figures;
}

QJsonObject reviewedJson(const ReviewedAction &action)
{
    QJsonObject json{{"step", action.step},
                     {"turn", action.turn},
                     {"seat", action.seat},
                     {"action", action.action},
                     {"turnAfter", action.turnAfter},
                     {"name", action.name},
                     {"marks", listJson(action.marks, markJson)},
                     {"bestName", action.bestName},
                     {"isChoice", action.isChoice},
                     {"isOfWholeTurn", action.isOfWholeTurn},
                     {"luck", listJson(action.luck, std::identity())},
                     {"gauges", listJson(action.gauges, [](const Gauge &gauge) {
                          return QJsonObject{{"title", gauge.title},
                                             {"isChance", gauge.isChance},
                                             {"values", listJson(gauge.values, std::identity())}};
                      })}};
    if (const auto &judgement = action.judgement) {
        json["judgement"] = QJsonObject{{"best", judgement->best.action},
                                        {"reason", judgement->best.reason},
                                        {"marks", listJson(judgement->best.marks, markJson)},
                                        {"lossPerMillion", qRound(judgement->loss * 1e6)},
                                        {"grade", int(judgement->grade)},
                                        {"line", judgement->best.line.join(u';')},
                                        {"parts", judgement->best.parts.join(u'\n')},
                                        {"punishment", judgement->punishment.join(u';')},
                                        {"idea", judgement->reason.idea},
                                        {"why", judgement->reason.text},
                                        {"whyMarks", listJson(judgement->reason.marks, markJson)},
                                        {"before", listJson(judgement->before, std::identity())},
                                        {"after", listJson(judgement->after, std::identity())}};
    }
    return json;
}

template <class Value>
QList<Value> asList(const std::vector<Value> &values)
{
    return {values.begin(), values.end()};
}

Reason readReason(JsonFields &fields)
{
    if (!fields.has("why"))
        return {};
    return {fields.text("idea"), fields.text("why"), asList(fields.list("whyMarks", readMark))};
}

Judgement readJudgement(JsonFields &fields, int seats)
{
    return {{fields.text("best"), fields.text("reason"), asList(fields.list("marks", readMark)),
             fields.text("line").split(u';', Qt::SkipEmptyParts),
             fields.has("parts") ? fields.text("parts").split(u'\n', Qt::SkipEmptyParts)
                                 : QStringList()},
            fields.number("lossPerMillion", 0, anyCount) / 1e6,
            Grade(fields.number("grade", 0, int(Grade::Blunder))),
            fields.text("punishment").split(u';', Qt::SkipEmptyParts),
            readReason(fields),
            readFigures(fields, "before", seats),
            readFigures(fields, "after", seats)};
}

ReviewedAction readReviewed(JsonFields &fields, int seats)
{
    return {.step = fields.number("step", 0, anyCount),
            .turn = fields.number("turn", 0, anyCount),
            .seat = fields.number("seat", 0, seats - 1),
            .action = fields.text("action"),
            .judgement = fields.has("judgement")
                             ? std::optional(fields.nested("judgement",
                                                           [seats](JsonFields &inner) {
                                                               return readJudgement(inner, seats);
                                                           }))
                             : std::nullopt,
            .gauges = asList(fields.list("gauges",
                                         [seats](JsonFields &gauge) {
                                             return Gauge{gauge.text("title"),
                                                          readFigures(gauge, "values", seats),
                                                          gauge.flag("isChance", false)};
                                         })),
            .luck = readFigures(fields, "luck", seats),
            .turnAfter = fields.number("turnAfter", 0, anyCount),
            .name = fields.text("name"),
            .bestName = fields.text("bestName"),
            .marks = asList(fields.list("marks", readMark)),
            .isChoice = fields.flag("isChoice", true),
            .isOfWholeTurn = fields.flag("isOfWholeTurn", false)};
}

} // namespace

QByteArray encodeReview(const QList<ReviewedAction> &actions)
{
    return jsonText(QJsonObject{{"actions", listJson(actions, reviewedJson)}});
}

QList<ReviewedAction> decodeReview(const QByteArray &bytes, int seats)
{
    const auto object = parseJsonObject(bytes);
    JsonFields fields(object ? *object : QJsonObject());
    const auto actions =
        fields.list("actions", [seats](JsonFields &action) { return readReviewed(action, seats); });
    return fields.status() ? asList(actions) : QList<ReviewedAction>();
}

} // namespace tf
