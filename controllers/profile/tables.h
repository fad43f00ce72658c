#pragma once

#include <QList>
#include <QString>

namespace tf {

struct ProfileColumn
{
    enum Type { Text, Bytes, Integer, Real };
    static constexpr qint64 largest = qint64{1} << 50; ///< JSON holds it exactly.

    QString name;
    Type type = Text;
    qint64 minimum = -largest; ///< These three are for numbers.
    qint64 maximum = largest;
    bool mayBeNull = false;
};

/// One kind of thing that the profile holds. Its SQL, its JSON and its checksums are all made from
/// this. The first column is a `key` that tells its rows apart, on any machine.
struct ProfileTable
{
    QString name;
    QList<ProfileColumn> columns;

    /// Separated by commas, with `checksum` last.
    QString columnNames() const;
    QString definition() const;
};

/// A released table never changes without a new version.
namespace tables {

inline constexpr int version = 1;

const ProfileTable &games();
const ProfileTable &reviews();
const ProfileTable &results();
const ProfileTable &puzzleTries();
const ProfileTable &milestones();
/// All of the above: what a person has earned, and so what is backed up and exported.
QList<const ProfileTable *> earned();

/// The career after each rated result, which is worked out from the results.
const ProfileTable &ratings();
/// The earned ones and the ratings, whose rows the totals count.
QList<const ProfileTable *> verified();
/// One row, by which the store knows that it and its backup are complete.
const ProfileTable &totals();
/// Those of the store.
QList<const ProfileTable *> all();

/// Only the backup has these. Each takes back an earlier line.
const ProfileTable &deletions();

} // namespace tables

} // namespace tf
