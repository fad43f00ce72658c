#include "model/games/betelgeuse/duel/training.h"

#include "model/core/rule_schema.h"
#include "model/games/betelgeuse/betelgeuse.h"

#include <QByteArrayList>

namespace tf::betelgeuse {
namespace {

struct Turn
{
    std::optional<Portrait> portrait; ///< Only some are kept, as neighbours are much alike.
    float intendedValue = 0;
    bool hasSlipped = false;
};

RuleSet duelRules(Random &random)
{
    static const RuleSchema schema = Rules::schema();
    QJsonObject changes{{"turnLimit", random.between(40, 240)}};
    if (random.chance(0.2)) {
        changes.insert("stars", random.between(4, 16));
        changes.insert("width", random.between(5, 16));
        changes.insert("productionCycle", random.between(1, 7));
        changes.insert("productionMin", random.between(3, 10));
        changes.insert("startShips", random.between(0, 40));
        changes.insert("defence", random.between(45, 75) / 100.0);
    }
    return schema.presets[random.chance(0.65) ? 0 : 1].rules.with(changes);
}

/// Temporal differences: a turn is worth a blend of the rival's view of the next and of how the
/// game went on.
std::vector<Example> examplesOfTurns(std::vector<Turn> &turns, float utility)
{
    constexpr float trustInWhatFollowed = 0.9F;
    std::vector<Example> examples;
    std::ranges::reverse(turns);
    for (Turn &turn : turns) {
        if (turn.portrait)
            examples.push_back({std::move(*turn.portrait), utility});
        utility =
            -std::lerp(turn.intendedValue, utility, turn.hasSlipped ? 0 : trustInWhatFollowed);
    }
    return examples;
}

} // namespace

std::vector<Example> playForExamples(const ValueNetwork &network, qint64 changes, Random random)
{
    const RuleSet rules = duelRules(random);
    State state = Betelgeuse::initialState(rules, random.next());
    Duelist duelist(state.rules, state.sky, network);
    // Some games are against the plain strategist, so that the network meets other habits than its
    // own.
    Strategist strategist(state.rules, state.sky);
    const int plainSeat = random.below(10);

    std::vector<Turn> turns;
    int lopsided = 0;
    while (!Betelgeuse::outcome(state) && lopsided < 12) {
        const int seat = state.toMove;
        Duelist::Orders orders = seat == plainSeat
                                     ? strategist.plan(state.sky, seat, {})
                                     : duelist.plan(state.sky, seat, int(changes), random).orders;
        Turn turn{.intendedValue = duelist.valueOf(state.sky, seat, orders),
                  .hasSlipped = random.chance(0.02)};
        if (turn.hasSlipped)
            orders = duelist.changed(orders, state.sky, seat, random);
        if (turn.hasSlipped || random.chance(orders.empty() ? 0.15 : 0.4))
            turn.portrait = duelist.portraitOf(state.sky, seat, orders);
        lopsided = std::abs(turn.intendedValue) > 0.99F ? lopsided + 1 : 0;
        turns.push_back(std::move(turn));
        for (const Launch &launch : orders)
            Betelgeuse::apply(state, launch);
        Betelgeuse::apply(state, End{});
    }
    const auto outcome = Betelgeuse::outcome(state);
    return examplesOfTurns(turns, outcome ? float(outcome->utility(int(turns.size() - 1) % 2))
                                          : turns.back().intendedValue);
}

std::unique_ptr<ValueNetwork> Trainer::blank(Random random)
{
    auto network = std::make_unique<ValueNetwork>();
    for (ValueNetwork::Row &row : network->rows)
        std::ranges::generate(row, [&] { return 0.4 * (random.fraction() - 0.5); });
    return network;
}

double Trainer::fit(const std::vector<Example> &examples, qint64 steps, float rate, Random &random)
{
    constexpr int batch = 64;
    ValueNetwork::Pass pass;
    ValueNetwork gradient{};
    double squares = 0;
    for (qint64 left = steps; left > 0; --left) {
        const Example &example = examples[random.below(int(examples.size()))];
        const float error = example.utility - m_network.utility(example.portrait, pass);
        squares += error * error;
        m_network.addGradient(example.portrait, pass, error, gradient);
        if (left % batch == 1)
            descend(std::exchange(gradient, {}), rate * float(left) / float(steps));
    }
    return squares / double(steps);
}

void Trainer::descend(const ValueNetwork &gradient, float rate)
{
    constexpr float decay = 0.01F;
    for (std::size_t row = 0; row < gradient.rows.size(); ++row) {
        for (int unit = 0; unit < ValueNetwork::width; ++unit) {
            const float slope = gradient.rows[row][unit]
                                + 1e-6F; // Never quite 0, which would decay into slow denormals.
            const float momentum = m_momentum.rows[row][unit] +=
                0.1F * (slope - m_momentum.rows[row][unit]);
            const float variance = m_variance.rows[row][unit] +=
                0.005F * (slope * slope - m_variance.rows[row][unit]);
            m_network.rows[row][unit] +=
                rate
                * (momentum / (std::sqrt(variance) + 1e-3F) - decay * m_network.rows[row][unit]);
        }
    }
}

QByteArray sourceOf(const ValueNetwork &network)
{
    QByteArray source = "// Written by `threefronts-cli train`: ValueNetwork::rows.\n{{\n";
    for (const ValueNetwork::Row &row : network.rows) {
        QByteArrayList weights;
        for (const float weight : row)
            weights << QByteArray::number(weight, 'f', 4) + 'F';
        source += '{' + weights.join(',') + "},\n";
    }
    return source + "}}\n";
}

} // namespace tf::betelgeuse
