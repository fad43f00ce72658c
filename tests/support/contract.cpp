#include "tests/support/contract.h"

#include "tests/support/matches.h"

namespace tf::test {

namespace {

constexpr int randomRuleSets = 25;

/// Mostly small numbers, which keep games short, and now and then either extreme.
double randomNumber(const Option &option, Random &random)
{
    const double span = option.maximum - option.minimum;
    if (random.chance(0.2))
        return random.chance(0.5) ? option.minimum : option.minimum + std::min(span, 300.0);
    if (option.type == Option::Type::Real)
        return option.minimum + random.fraction() * span;
    return option.minimum + random.below(int(std::min(span, 12.0)) + 1);
}

QJsonValue randomValue(const Option &option, Random &random)
{
    switch (option.type) {
    case Option::Type::Flag:
        return random.chance(0.5);
    case Option::Type::Choice:
        return random.pick(option.choices).id;
    case Option::Type::ChoiceList: {
        QJsonArray list;
        for (int left = random.below(9); left > 0; --left)
            list << random.pick(option.choices).id;
        return list;
    }
    case Option::Type::IntegerList: {
        QJsonArray list;
        for (int left = random.between(1, std::min(option.maximumCount, 6)); left > 0; --left)
            list << randomNumber(option, random);
        return list;
    }
    default:
        return randomNumber(option, random);
    }
}

RuleSet randomRules(const RuleSchema &schema, Random &random)
{
    RuleSet rules = random.pick(schema.presets).rules;
    for (const Option &option : schema.options()) {
        const auto changed = schema.check(rules.with({{option.key, randomValue(option, random)}}));
        if (changed && random.chance(0.6))
            rules = *changed;
    }
    return rules;
}

} // namespace

void addSetupsOf(const Catalog &games)
{
    QTest::addColumn<Setup>("setup");
    for (const Game &game : games.games) {
        for (const Preset &preset : game.schema.presets) {
            QTest::newRow(qPrintable(game.id + u' ' + preset.id))
                << Setup::withDefaultSeats(game, preset.rules, 1);
        }
        for (Seed seed = 0; seed < randomRuleSets; ++seed) {
            Random random(seed);
            RuleSet rules = randomRules(game.schema, random);
            if (game.id == "cellar")
                rules = rules.with({{"bot", "sound"}});
            QTest::addRow("%s random %d", qPrintable(game.id), int(seed))
                << Setup::withDefaultSeats(game, rules, seed);
        }
    }
}

QJsonValue damaged(const QJsonValue &json, Random &random,
                   const std::function<QJsonValue(const QJsonValue &)> &damage)
{
    const auto inner = [&](const QJsonValue &part) {
        return random.chance(0.85) ? damaged(part, random, damage) : damage(part);
    };
    if (QJsonObject object = json.toObject(); !object.isEmpty()) {
        const QString key = random.pick(object.keys());
        object.insert(key, inner(object.value(key)));
        return object;
    }
    if (QJsonArray array = json.toArray(); !array.isEmpty()) {
        const int index = random.below(int(array.size()));
        if (const QJsonValue item = inner(array.takeAt(index)); !item.isUndefined())
            array.insert(index, item);
        return array;
    }
    return damage(json);
}

QJsonValue nonsense(Random &random)
{
    return random.pick(QList<QJsonValue>{"nonsense", "", 1.5, -2, 1e15, QJsonArray{true}});
}

QJsonValue nearMiss(const QJsonValue &value, Random &random)
{
    if (random.chance(0.15))
        return QJsonValue::Undefined;
    if (value.isBool())
        return !value.toBool();
    if (QString text = value.toString(); text.size() > 1 && text[1].isDigit())
        return text.replace(1, 1, QString::number(random.between(1, 9)));
    if (value.isString())
        return random.pick(
            QStringList{"miss", "hit", "sunk", "placing", "king", "queen", "hp", "landed"});
    if (QJsonArray array = value.toArray(); !array.isEmpty())
        return array << array.at(random.below(int(array.size())));
    return random.chance(0.5) ? value.toInt() + random.between(-2, 2) : random.below(12);
}

} // namespace tf::test
