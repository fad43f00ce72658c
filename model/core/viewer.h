#pragma once

#include <optional>

namespace tf {

/// Whose knowledge a view or an event is cut down to.
class Viewer
{
public:
    static constexpr Viewer atSeat(int seat) { return {seat, false}; }
    /// Sees every seat's secrets, though never the dice.
    static constexpr Viewer spectator() { return {std::nullopt, true}; }
    /// Sees only what is public, as while the screen is handed from one player to the next.
    static constexpr Viewer bystander() { return {std::nullopt, false}; }

    /// The same viewer once nothing is secret any more.
    constexpr Viewer enlightened() const { return {m_seat, true}; }
    constexpr bool knowsEverything() const { return m_knowsEverything; }
    constexpr bool knowsSecretsOf(int seat) const { return m_knowsEverything || m_seat == seat; }
    constexpr std::optional<int> seat() const { return m_seat; }
    bool operator==(const Viewer &) const = default;

private:
    constexpr Viewer(std::optional<int> seat, bool knowsEverything)
        : m_seat(seat), m_knowsEverything(knowsEverything)
    {}

    std::optional<int> m_seat;
    bool m_knowsEverything;
};

} // namespace tf
