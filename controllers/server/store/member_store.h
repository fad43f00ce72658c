#pragma once

#include "controllers/protocol/club/messages.h"
#include "controllers/server/store/club_file.h"
#include "model/statistics/glicko.h"

namespace tf::club {

struct Member
{
    Id id = 0;
    QString name;
    bool isBot = false;
    bool isOrganiser = false;
};

/// A club's members and their ratings. One who has been removed is found by nothing here, and keeps
/// their name in the games that they played.
class MemberStore
{
public:
    explicit MemberStore(ClubFile &file) : m_file(file) {}

    std::optional<Member> withId(Id id) const { return find("id", id); }
    std::optional<Member> withSecret(const QString &secret) const;
    /// In any letter case.
    Expected<Member> named(const QString &name) const;
    /// The name as it would be kept, unless it is empty or someone else's.
    Expected<QString> checkName(const QString &name, Id owner = 0) const;
    int count() const;
    QList<Member> lastSeen(int most) const;

    Member add(Member member, const QString &secret);
    void update(const Member &member);
    void noteSeen(Id member);
    void setSecret(Id member, const QString &secret);
    void remove(Id member);

    Glicko rating(Id member, const QString &game) const;
    QMap<QString, int> ratings(Id member) const;
    QList<Standing> standings(const QString &game, bool ofBots, int most) const;
    /// One game among these members, by seat. Each of the best has played each of the others.
    void rate(const QString &game, const QList<Id> &members, const QList<int> &best);

private:
    std::optional<Member> find(const QString &column, const QVariant &value) const;

    ClubFile &m_file;
};

/// All that a club keeps of a secret. Comparing these does not tell how much of a guess was right.
QString hashOfSecret(const QString &secret);

} // namespace tf::club
