#include "app/python/bindings/batch.h"

#include "app/python/bindings/borrowed_array.h"
#include "app/python/bindings/episode.h"
#include "app/python/bindings/game.h"
#include "app/python/bindings/queries.h"
#include "app/python/bindings/threads.h"
#include "model/base/json.h"
#include "model/bots/episode_batch.h"

#include <QScopedValueRollback>

using namespace pybind11::literals;

namespace tf::python {

/// What threefronts.Batch is built on. It holds on to the arrays that it writes.
class HeldBatch
{
public:
    HeldBatch(const EpisodeBatch::Plan &plan, const Encoding &encoding,
              const std::array<py::buffer, 5> &arrays)
        : m_size(plan.size),
          m_observations(arrays[0], m_size * encoding.observationSize(), "float32"),
          m_masks(arrays[1], m_size * encoding.choiceCount(), "int8"),
          m_toMove(arrays[2], m_size, "int32"),
          m_rewards(arrays[3], m_size * plan.rewardCount(), "float32"),
          m_done(arrays[4], m_size, "bool"),
          m_batch(plan, {m_observations.numbers(), m_masks.numbers(), m_toMove.numbers(),
                         m_rewards.numbers(), m_done.numbers()})
    {}

    void reset(const py::object &seed)
    {
        const Seed first = seedOrFresh(seed);
        run([&](const std::stop_token &stop) { return m_batch.reset(first, stop); });
    }

    void step(const py::buffer &array)
    {
        // A copy, since another thread could change the array once it has been checked.
        const BorrowedArray<const std::int64_t> borrowed(array, m_size, "int64");
        const std::vector choices(borrowed.numbers().begin(), borrowed.numbers().end());
        run([&](const std::stop_token &stop) { return m_batch.step(choices, stop); });
    }

private:
    template <class Work>
    void run(Work work)
    {
        if (m_isBusy)
            throw std::runtime_error("another thread is using this batch");
        const QScopedValueRollback busy(m_isBusy, true);
        Status status;
        runWithoutGil([&](const std::stop_token &stop) { status = work(stop); });
        valueOf(std::move(status));
    }

    qint64 m_size;
    BorrowedArray<float> m_observations;
    BorrowedArray<std::int8_t> m_masks;
    BorrowedArray<std::int32_t> m_toMove;
    BorrowedArray<float> m_rewards;
    BorrowedArray<bool> m_done;
    EpisodeBatch m_batch;
    bool m_isBusy = false; ///< The GIL guards it.
};

} // namespace tf::python

template <>
class pybind11::detail::type_caster<tf::python::HeldBatch>
    : public tf::python::InitialisedCaster<tf::python::HeldBatch>
{
};

namespace tf::python {
namespace {

std::unique_ptr<HeldBatch> newBatch(const Episode &episode, const std::array<py::buffer, 5> &arrays,
                                    const py::dict &options)
{
    const Match &match = episode.match();
    moversView(match); // Refuses a game that is over.
    JsonFields fields(jsonOf(options));
    EpisodeBatch::Plan plan{.setup = match.setup(),
                            .size = int(py::len(arrays[2])),
                            .version = episode.version(),
                            .hasDenseRewards = options["dense"].cast<bool>(),
                            .followsGymnasium = options["gymnasium"].cast<bool>()};
    const Thinking thinking = valueOf(readThinking(fields));
    plan.threads = thinking.threads;
    plan.nodes = thinking.nodes;
    if (const auto seat = options["seat"].cast<std::optional<qint64>>())
        plan.seat = seatIn(match, seat);
    if (const auto name = options["opponent"].cast<std::optional<QString>>()) {
        Warnings warnings;
        plan.opponent = valueOf(
            Bot::of(valueOf(Player::parseBot(*name)), match.game(), plan.setup.rules, &warnings));
        warnOf(warnings);
    }
    if (plan.size < 1)
        throw py::value_error("a batch needs at least one game");
    return std::make_unique<HeldBatch>(plan, episode.encoding(), arrays);
}

} // namespace

void defineBatch(py::module_ &module)
{
    auto type = bindClass<HeldBatch>(module, "Lanes", "The games of a threefronts.Batch.");
    type.def(py::init(&newBatch), "episode"_a, "arrays"_a, "options"_a);
    type.def("reset", &HeldBatch::reset, "seed"_a);
    type.def("step", &HeldBatch::step, "choices"_a);
}

} // namespace tf::python
