#pragma once

// What the network is told of a duel, from the side of a seat that has just given its orders. The
// weights depend on the order of the fields. Each is scaled to about 1: a number of ships against a
// typical garrison, and a lead against the sum of both sides. "In the end" means at the last turn
// that the forecast covers.

namespace tf::betelgeuse {

/// The features of the whole sky that each star repeats.
struct SharedFeatures
{
    float bias = 1;
    float isSecondSeat = 0;
    float shipLead = 0;
    float scoreLead = 0; ///< In production and then ships, as the turn limit would decide.
    float ownStarsInverse = 0;
    float rivalStarsInverse = 0;
    float typicalProduction = 0;
    float timeToHarvest = 0; ///< As a share of the production cycle.
    float rivalNeverLaunched = 0;
};

struct SkyFeatures
{
    SharedFeatures shared;
    float productionLead = 0;
    float scoreLeadNearLimit = 0;
    float limitWithinFewTurns = 0;
    float limitWithinManyTurns = 0;
    float claimedShare = 0; ///< Of the stars.
    float isHarvestTurn = 0;
    float exchangeRate = 0;
    float mapSmallness = 0;
    float earliness = 0;
    float elapsedShare = 0;          ///< Of the turn limit, rising quickest at first.
    float idleRivalGarrison = 0;     ///< Against `novice`'s cutoff, until the rival's first launch.
    float idleRivalIsPastCutoff = 0; ///< So `novice` might have launched by now.
    float ownNeverLaunched = 0;
    float rivalShowsForethought = 0;
    float ownShipsInFlight = 0;
    float rivalShipsInFlight = 0;
    float sendCutoff = 0;
    float rivalLaunchRate = 0;
    float rivalMeanFleet = 0; ///< Against `novice`'s cutoff.
};

/// One side's hold on one star. A threat is the chance to take it from the other side, and a claim
/// the chance to take it while it is neutral, each at the best turn.
struct SideFeatures
{
    float holdsNow = 0;
    float chanceToHoldInTheEnd = 0;
    float chanceToHoldSoon = 0;
    float nearness = 0; ///< Of the side's nearest other star.
    float launchableNextTurn = 0;
    float garrisonInTheEnd = 0;
    float shipsInbound = 0;
    float reachIn2Turns = 0; ///< The ships that it could land from its other stars.
    float reachInTheEnd = 0;
    float captureChanceIn1Turn = 0;
    float captureChanceIn2Turns = 0;
    float captureChanceIn3Turns = 0;
    float captureChanceIn4Turns = 0;
    float threat = 0;
    float threatSoon = 0;
    float threatDespiteHelp = 0;
    float claim = 0;
    float claimSoon = 0;
};

struct StarFeatures
{
    SideFeatures own;
    SideFeatures rival;
    float neutralGarrisonInTheEnd = 0;
    float production = 0;   ///< Against a typical star's.
    float neutralYield = 0; ///< The same, while it is neutral.
    SharedFeatures shared;
};

template <class Features>
inline constexpr int featureCount = sizeof(Features) / sizeof(float);

} // namespace tf::betelgeuse
