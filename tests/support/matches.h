#pragma once

#include "model/match/frame.h"
#include "model/match/match.h"

#include <QTest>

/// Fails the test, with the cause, unless the Expected has a value.
#define VERIFY_OK(expression)                                                                      \
    do {                                                                                           \
        const QString cause = tf::test::errorOf(expression);                                       \
        QVERIFY2(cause.isEmpty(), qPrintable(cause));                                              \
    } while (false)

#define VERIFY_CONTAINS(text, part)                                                                \
    do {                                                                                           \
        const QString complaint = tf::test::complaintIfLacking(text, part);                        \
        QVERIFY2(complaint.isEmpty(), qPrintable(complaint));                                      \
    } while (false)

/// Fails the test unless the Expected is an error whose message has these words.
#define VERIFY_REFUSED(expression, words) VERIFY_CONTAINS(tf::test::errorOf(expression), words)

namespace tf::test {

template <class T>
QString errorOf(const Expected<T> &result)
{
    return result ? QString() : result.error().message;
}

inline QString complaintIfLacking(const QString &text, const QString &part)
{
    return text.contains(part) ? QString() : QString("'%1' lacks '%2'").arg(text, part);
}

/// The real games and the test game, "cellar".
const Catalog &catalog();

/// A setup with humans in every seat. Aborts on rules that are refused.
Setup setupOf(const QString &game, const QJsonObject &rules = {}, Seed seed = 1,
              const QString &preset = {});
/// The same with these players, such as {"human", "master"}.
Setup seated(Setup setup, const QStringList &players);
/// A match after some actions, separated by semicolons or else by spaces. Aborts on an illegal one.
Match matchAfter(const Setup &setup, const QString &actions);

void playRandomly(Match &match, Random &random, int mostActions);
/// Wins minus losses in so many games, each seed from both seats, with so many nodes an action.
int leadOf(const QString &bot, const QString &opponent, Setup setup, qint64 nodes, int games = 10);

/// What the controller would show to a human who has the move, or else to this viewer.
Frame frameOf(const Match &match, std::optional<Viewer> viewer = {});
QJsonObject viewJson(const Match &match, Viewer viewer = Viewer::spectator());
QList<QJsonObject> readJsonLines(const QString &dataFile);

} // namespace tf::test
