#include "controllers/server/store/member_store.h"

#include "model/base/text.h"

#include <QCryptographicHash>
#include <QDateTime>

#include <vector>

namespace tf::club {

namespace {

/// Equal for names that a reader would take to be the same.
QString foldedName(const QString &name)
{
    QString folded =
        plainLine(name, longestTypedName).normalized(QString::NormalizationForm_KC).toCaseFolded();
    folded.removeIf([](QChar character) { return character.category() == QChar::Other_Format; });
    return folded.simplified();
}

Member memberIn(const QVariantList &row)
{
    return {row[0].toLongLong(), row[1].toString(), row[2].toBool(), row[3].toBool()};
}

} // namespace

QString hashOfSecret(const QString &secret)
{
    return QCryptographicHash::hash(secret.toUtf8(), QCryptographicHash::Sha256).toHex();
}

std::optional<Member> MemberStore::withSecret(const QString &secret) const
{
    return secret.isEmpty() ? std::nullopt : find("secret", hashOfSecret(secret));
}

Expected<Member> MemberStore::named(const QString &name) const
{
    if (const auto member = find("folded", foldedName(name)))
        return *member;
    return Error{Tr::tr("the club has no member called %1").arg(quoted(name))};
}

Expected<QString> MemberStore::checkName(const QString &name, Id owner) const
{
    if (foldedName(name).isEmpty())
        return Error{Tr::tr("a member needs a name")};
    if (const auto holder = named(name); holder && holder->id != owner)
        return Error{Tr::tr("the name %1 is taken; choose another").arg(quoted(holder->name))};
    return plainLine(name, longestTypedName);
}

int MemberStore::count() const
{
    return m_file.value("SELECT count(*) FROM members WHERE secret NOT NULL").toInt();
}

QList<Member> MemberStore::lastSeen(int most) const
{
    QList<Member> members;
    m_file.forEach("SELECT id, name, bot, organiser FROM members WHERE secret NOT NULL ORDER BY "
                   "seen DESC LIMIT ?",
                   {most}, [&](const QVariantList &row) { members << memberIn(row); });
    return members;
}

Member MemberStore::add(Member member, const QString &secret)
{
    member.id = m_file.insert("INSERT INTO members VALUES (NULL, ?, ?, ?, ?, ?, 0)",
                              {member.name, foldedName(member.name), hashOfSecret(secret),
                               member.isBot, member.isOrganiser});
    return member;
}

void MemberStore::update(const Member &member)
{
    m_file.write("UPDATE members SET name = ?, folded = ?, organiser = ? WHERE id = ?",
                 {member.name, foldedName(member.name), member.isOrganiser, member.id});
}

void MemberStore::noteSeen(Id member)
{
    m_file.write("UPDATE members SET seen = ? WHERE id = ?",
                 {QDateTime::currentSecsSinceEpoch(), member});
}

void MemberStore::setSecret(Id member, const QString &secret)
{
    m_file.write("UPDATE members SET secret = ? WHERE id = ?", {hashOfSecret(secret), member});
}

void MemberStore::remove(Id member)
{
    m_file.write("UPDATE members SET secret = NULL, folded = NULL WHERE id = ?", {member});
    m_file.write("DELETE FROM ratings WHERE member = ?", {member});
}

Glicko MemberStore::rating(Id member, const QString &game) const
{
    Glicko found;
    m_file.forEach(
        "SELECT rating, deviation, volatility FROM ratings WHERE member = ? AND game = ?",
        {member, game}, [&](const QVariantList &row) {
            found = {row[0].toDouble(), row[1].toDouble(), row[2].toDouble()};
        });
    return found;
}

QMap<QString, int> MemberStore::ratings(Id member) const
{
    QMap<QString, int> found;
    m_file.forEach("SELECT game, rating FROM ratings WHERE member = ?", {member},
                   [&](const QVariantList &row) {
                       found.insert(row[0].toString(), qRound(row[1].toDouble()));
                   });
    return found;
}

QList<Standing> MemberStore::standings(const QString &game, bool ofBots, int most) const
{
    QList<Standing> found;
    m_file.forEach("SELECT name, rating, deviation, games FROM ratings JOIN members ON id = member "
                   "WHERE game = ? AND bot = ? ORDER BY rating DESC LIMIT ?",
                   {game, ofBots, most}, [&](const QVariantList &row) {
                       const Glicko glicko{row[1].toDouble(), row[2].toDouble()};
                       found << Standing{row[0].toString(), qRound(glicko.rating), row[3].toInt(),
                                         glicko.isProvisional()};
                   });
    return found;
}

void MemberStore::rate(const QString &game, const QList<Id> &members, const QList<int> &best)
{
    QList<Glicko> before;
    for (const Id member : members)
        before << rating(member, game);

    for (int seat = 0; seat < members.size(); ++seat) {
        std::vector<Glicko::Game> games;
        for (int other = 0; other < members.size(); ++other) {
            const int lead = int(best.contains(seat)) - int(best.contains(other));
            if (other != seat && (best.contains(seat) || best.contains(other)))
                games.push_back({before[other].rating, before[other].deviation, (1 + lead) / 2.0});
        }
        if (games.empty())
            continue;
        const Glicko after = before[seat].after(games);
        m_file.write("INSERT INTO ratings VALUES (?, ?, ?, ?, ?, 1) ON CONFLICT DO UPDATE SET "
                     "rating = excluded.rating, deviation = excluded.deviation, volatility = "
                     "excluded.volatility, games = games + 1",
                     {members[seat], game, after.rating, after.deviation, after.volatility});
    }
}

std::optional<Member> MemberStore::find(const QString &column, const QVariant &value) const
{
    std::optional<Member> found;
    m_file.forEach(
        QString("SELECT id, name, bot, organiser FROM members WHERE %1 = ? AND secret NOT NULL")
            .arg(column),
        {value}, [&](const QVariantList &row) { found = memberIn(row); });
    return found;
}

} // namespace tf::club
