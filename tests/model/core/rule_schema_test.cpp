#include "model/base/json.h"
#include "tests/support/matches.h"

namespace rule_schema_test {

using namespace tf;
using namespace tf::test;

namespace {

RuleSchema schemaOf(const QString &game)
{
    return (*catalog().find(game))->schema;
}

} // namespace

class RuleSchemaTest : public QObject
{
    Q_OBJECT

private slots:
    void refusesBadRules_data()
    {
        QTest::addColumn<QString>("key");
        QTest::addColumn<QJsonValue>("value");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *key, const QJsonValue &value, const char *cause) {
            QTest::newRow(cause) << key << value << cause;
        };
        row("kingHp", 1.5, "'kingHp' must be a whole number from 1 to 99, not 1.5");
        row("kingHp", "7", "not the text '7'");
        row("kingHp", 0, "not 0");
        row("kingHp", 100, "not 100");
        row("kingHp", QJsonValue(), "not null");
        row("kingHp", true, "not true");
        row("rookStep", 9, "from 0 to 8");
        row("evolveHeals", 1, "true or false");
        row("runes", "often", "one of random, fixed, off");
        row("knigHp", 5, "unknown option 'knigHp'; did you mean 'kingHp'?");
        row("maxHp", 14, "King HP is 15, which is above the Maximum HP of 14 (kingHp, maxHp)");
        row("manaStart", 11, "(manaStart, manaMax)");
    }

    void refusesBadRules()
    {
        QFETCH(QString, key);
        QFETCH(QJsonValue, value);
        QFETCH(QString, cause);
        VERIFY_REFUSED(schemaOf("evopawness").resolve("original", {{key, value}}), cause);
    }

    void changesOverrideThePreset()
    {
        const RuleSchema schema = schemaOf("evopawness");
        const auto rules = schema.resolve("rebalanced", {{"runes", " OFF"}});
        VERIFY_OK(rules);
        QCOMPARE(rules->choice("runes"), "off");
        QCOMPARE(rules->integer("soldierHp"), 5);
        QVERIFY(!schema.presetWith(*rules));
        QCOMPARE(schema.presetWith(rules->with({{"runes", "fixed"}}))->id, "rebalanced");
        VERIFY_REFUSED(schema.resolve("modern", {}), "the presets are original, rebalanced");
    }

    void parsesTypedValues()
    {
        const auto parsed = [](const QString &game, const QString &key, const QString &text) {
            const auto value = schemaOf(game).option(key)->parse(text);
            return value ? QString(jsonText(*value)) : "refused";
        };
        QCOMPARE(parsed("cellar", "players", " 4"), "4");
        QCOMPARE(parsed("cellar", "players", "4,5"), "refused");
        QCOMPARE(parsed("cellar", "players", ""), "refused");
        QCOMPARE(parsed("cellar", "luck", "0.25"), "0.25");
        QCOMPARE(parsed("cellar", "luck", "0,25"), "refused");
        QCOMPARE(parsed("cellar", "charms", "3"), "[3]");
        QCOMPARE(parsed("cellar", "charms", "3, 2,1"), "[3,2,1]");
        QCOMPARE(parsed("cellar", "charms", "[3,2]"), "[3,2]");
        QCOMPARE(parsed("cellar", "charms", "1,1,1,1,1"), "refused");
        QCOMPARE(parsed("cellar", "bot", "Sound"), "\"sound\"");
        QCOMPARE(parsed("evopawness", "evolveHeals", "True"), "true");
    }
};

QTEST_GUILESS_MAIN(RuleSchemaTest)

} // namespace rule_schema_test

#include "rule_schema_test.moc"
