#include "controllers/network/wire/company.h"

#include "model/core/seat.h"

namespace tf {
namespace {

constexpr std::array presenceIds{"here", "invited", "away"};

} // namespace

QJsonObject Company::toJson() const
{
    QJsonObject object{{"event", "company"},
                       {"seats", listJson(presence,
                                          [](Presence each) {
                                              return QJsonObject{
                                                  {"presence", presenceIds.at(std::size_t(each))}};
                                          })},
                       {"thinking", listJson(thinking, std::identity())},
                       {"watchers", watchers},
                       {"begun", hasBegun},
                       {"hostsRematch", hostsRematch}};
    if (offer) {
        object["offer"] = QJsonObject{{"what", proposalIds.at(std::size_t(offer->what))},
                                      {"seat", offer->seat},
                                      {"awaited", listJson(offer->awaited, std::identity())}};
    }
    return object;
}

Company Company::read(JsonFields &fields, int seatCount)
{
    const auto seats = fields.list(
        "seats", [](JsonFields &seat) { return Presence(seat.choice("presence", presenceIds)); });
    Company company{.presence = {seats.begin(), seats.end()},
                    .thinking = fields.numbers("thinking", 0, seatCount - 1),
                    .watchers = fields.number("watchers", 0, std::numeric_limits<int>::max()),
                    .hasBegun = fields.flag("begun"),
                    .hostsRematch = fields.flag("hostsRematch")};
    if (fields.has("offer")) {
        company.offer = fields.nested("offer", [&](JsonFields &made) {
            return Offer{Proposal(made.choice("what", proposalIds)),
                         made.number("seat", 0, seatCount - 1),
                         made.numbers("awaited", 0, seatCount - 1)};
        });
    }
    if (company.presence.size() != seatCount || company.thinking.size() > seatCount
        || (company.offer && company.offer->awaited.size() > seatCount))
        fields.fail(Tr::tr("the company does not fit the seats"));
    return company;
}

QJsonObject Remark::toJson() const
{
    return {
        {"event", "said"}, {"id", id}, {"seat", valueOrNull(seat)}, {"name", name}, {"text", text}};
}

Remark Remark::read(JsonFields &fields, int seatCount)
{
    return {fields.integer("id", 0, highestSerial, 0),
            fields.numberOrNull("seat", 0, seatCount - 1),
            plainLine(fields.text("name", QString()), 2 * qsizetype(longestTypedName)),
            plainLine(fields.text("text"), longestChatLine)};
}

} // namespace tf
