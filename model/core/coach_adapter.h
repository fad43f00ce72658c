#pragma once

#include "model/core/coach.h"
#include "model/core/game_adapter.h"

namespace tf {

/// A Coach for one game, written as static functions over that game's own views and actions.
template <class C, class G>
concept CoachDefinition = requires(const typename G::View view, const typename G::Action action,
                                   const QString text, const Thinking thinking, double luck) {
    { C::tutorials() } -> std::same_as<QList<Tutorial>>;
    // Reads lower-case text as G::parse() does, but from a view.
    { C::parse(view, text) } -> std::same_as<Expected<typename G::Action>>;

    { C::hint(view, thinking) } -> std::same_as<Hint>;
    { C::judge(view, action, thinking) } -> std::same_as<Judgement>;
    { C::marksOf(view, action) } -> std::same_as<QList<Mark>>;

    { C::survey(view, thinking) } -> std::same_as<Survey>;
    { C::gauges(view) } -> std::same_as<QList<Gauge>>;
    { C::luckText(luck) } -> std::same_as<QString>;
};

/// A coach whose game has a notation that a player who uses the mouse would not know.
template <class C>
concept NamesActions = requires(const QString text) {
    { C::nameOf(text) } -> std::same_as<QString>;
};

/// A coach that can foresee whole lines of play.
template <class C, class G>
concept FindsLines =
    requires(const typename G::View view, int count, const Thinking thinking,
             const LinesReport report) { C::findLines(view, count, thinking, report); };

/// A coach that grades a game by one evaluation of each position. Any other measures luck itself.
template <class C, class G>
concept HasReviewer =
    requires(typename C::GameReviewer reviewer, const typename G::View view,
             const std::optional<typename G::Action> action, const Thinking thinking) {
        { reviewer.study(view, action, thinking) } -> std::same_as<Conclusion>;
    };

/// A coach that reads a player's finished games, oldest first.
template <class C, class G>
concept FindsHabits = requires(const std::vector<typename G::View> games, const Thinking thinking) {
    { C::habits(games, thinking) } -> std::same_as<HabitReport>;
};

/// The one bridge from a typed CoachDefinition to the Coach that the program uses.
template <GameDefinition G, CoachDefinition<G> C>
class CoachOf final : public Coach
{
public:
    QList<Tutorial> tutorials() const override { return C::tutorials(); }

    QList<Idea> ideas() const override
    {
        if constexpr (requires { C::ideas(); })
            return C::ideas();
        return {};
    }

    QString nameOf(const QString &action) const override
    {
        if constexpr (NamesActions<C>)
            return C::nameOf(action);
        return action;
    }

    Hint hint(const SeatView &view, const Thinking &thinking) const override
    {
        return C::hint(unwrap(view), thinking);
    }

    Judgement judge(const SeatView &view, const QString &text,
                    const Thinking &thinking) const override
    {
        return C::judge(unwrap(view), *parse(view, text), thinking);
    }

    QList<Mark> marksOf(const SeatView &view, const QString &text) const override
    {
        const auto action = parse(view, text);
        return action ? C::marksOf(unwrap(view), *action) : QList<Mark>();
    }

    bool findsLines() const override { return FindsLines<C, G>; }

    void findLines([[maybe_unused]] const SeatView &view, [[maybe_unused]] int count,
                   [[maybe_unused]] const Thinking &thinking,
                   [[maybe_unused]] const LinesReport &report) const override
    {
        if constexpr (FindsLines<C, G>)
            C::findLines(unwrap(view), count, thinking, report);
    }

    Reviewer reviewer([[maybe_unused]] const SeatView &anyView) const override
    {
        if constexpr (HasReviewer<C, G>) {
            return [typed = std::make_shared<typename C::GameReviewer>(unwrap(anyView).rules)](
                       const SeatView &view, const QString &text, const Thinking &thinking) {
                const auto action =
                    text.isEmpty() ? std::nullopt : std::optional(*parse(view, text));
                return typed->study(unwrap(view), action, thinking);
            };
        }
        return {};
    }

    bool findsHabits() const override { return FindsHabits<C, G>; }

    HabitReport habits([[maybe_unused]] const Past &past,
                       [[maybe_unused]] const Thinking &thinking) const override
    {
        if constexpr (FindsHabits<C, G>) {
            std::vector<typename G::View> games;
            for (const PastGame &game : past)
                games.push_back(unwrap(*game.view));
            return C::habits(games, thinking);
        }
        return {};
    }

    Survey survey(const SeatView &view, const Thinking &thinking) const override
    {
        return C::survey(unwrap(view), thinking);
    }

    QList<Gauge> gauges(const SeatView &view) const override { return C::gauges(unwrap(view)); }

    double chanceAmong([[maybe_unused]] Level level, [[maybe_unused]] const SeatView &view,
                       [[maybe_unused]] int seat, double chance) const override
    {
        if constexpr (requires { C::chanceAmong(level, unwrap(view), seat, chance); })
            return C::chanceAmong(level, unwrap(view), seat, chance);
        return chance;
    }

    QList<double> luck([[maybe_unused]] const SeatView &before,
                       [[maybe_unused]] const QString &text,
                       [[maybe_unused]] const SeatView &after) const override
    {
        if constexpr (!HasReviewer<C, G>) {
            if (const auto action = parse(before, text))
                return C::luck(unwrap(before), *action, unwrap(after));
        }
        return {};
    }

    QString luckText(double luck) const override { return C::luckText(luck); }

private:
    static const typename G::View &unwrap(const SeatView &view) { return ViewOf<G>::unwrap(view); }
    static Expected<typename G::Action> parse(const SeatView &view, const QString &text)
    {
        return C::parse(unwrap(view), text.toLower());
    }
};

template <GameDefinition G, CoachDefinition<G> C>
std::shared_ptr<const Coach> makeCoach()
{
    return std::make_shared<CoachOf<G, C>>();
}

} // namespace tf
