#pragma once

// What the network is told of a game, from the side of a seat that has just given its orders. All
// the other seats together are "the rival". Each feature is scaled to about 1: a number of ships
// against a typical garrison, a lead against the sum of the seat's figure and an average rival's,
// and time in paces, which are longer on a sparser map. "In the end" means at the last turn that
// the forecast covers. The weights depend on the order of the fields, so a new one goes at the end
// of StarFeatures or SkyFeatures, where older weights ignore it.

namespace tf::betelgeuse {

/// The features of the whole sky that each star repeats.
struct SharedFeatures
{
    float bias = 1;
    float shareOfRivalsDone = 0; ///< Those that the seat has seen finish this turn's orders.
    float shipLead = 0;
    float scoreLead = 0; ///< In production and then ships, as the turn limit would decide.
    float ownStarsInverse = 0;
    float rivalStarsInverse = 0;
    float typicalProduction = 0;
    float timeToHarvest = 0; ///< As a share of the production cycle.
    float hasFog = 0;
    float isSimultaneous = 0;
    float crowd = 0; ///< 0 against one rival, and nearer 1 the more there are.
    float hasGiant = 0;
};

/// The race for points, which the giant's own features repeat. Without a giant all are 0.
struct RaceFeatures
{
    float ownProgress = 0;   ///< The share of the points that win, in the end.
    float rivalProgress = 0; ///< Of the rival that has the most.
    float ownNearnessToWin = 0;
    float rivalNearnessToWin = 0;
    float pointLead = 0;
    float ownChanceToHold = 0;
    float rivalChanceToHold = 0;
    float holdersProgress = 0; ///< Of the rival that holds the giant now, if one does.
};

/// The scale of the map and of its economy.
struct ScaleFeatures
{
    float pace = 0;
    float incomeInAPace = 0; ///< Of a typical star.
    float neutralShare = 0;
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
    float elapsedShare = 0; ///< Of the turn limit, rising quickest at first.
    float ownShipsInFlight = 0;
    float rivalShipsInFlight = 0;
    float leadersMargin = 0; ///< The strongest rival's production beyond an average rival's.
    RaceFeatures race;
    ScaleFeatures scale;
    float incomeLead = 0;      ///< Over the whole forecast, with the near future counting most.
    float fullAttackLead = 0;  ///< What a full attack on every star would add to that.
    float giantFullAttack = 0; ///< The same for the giant alone.
    float growth = 0;
    float neutralCost = 0; ///< The ships that all the neutral stars would take.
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
    float reachIn2Paces = 0; ///< The ships that it could land from its other stars.
    float reachInTheEnd = 0;
    float captureChanceIn1Pace = 0;
    float captureChanceIn2Paces = 0;
    float captureChanceIn3Paces = 0;
    float captureChanceIn4Paces = 0;
    float threat = 0;
    float threatSoon = 0;
    float threatDespiteHelp = 0;
    float claim = 0;
    float claimSoon = 0;
};

/// One side's prospects at one star under a full attack, in which both sides send it all their
/// surplus.
struct SiegeFeatures
{
    float surplus = 0; ///< Of the star itself, next turn.
    float surplusWithinReach = 0;
    float shareHeld = 0;   ///< Of the forecast, with no attack. The near future counts most.
    float income = 0;      ///< That share times the star's production.
    float shareGained = 0; ///< From the other side.
    float margin = 0;      ///< The ships that it would have to spare at the worst moment.
    float safeClaim = 0;   ///< The chance to take it while it is neutral, and not be sniped.
};

struct StarFeatures
{
    SideFeatures own;
    SideFeatures rival;
    float neutralGarrisonInTheEnd = 0;
    float production = 0;   ///< Against a typical star's.
    float neutralYield = 0; ///< The same, while it is neutral.
    float doubt = 0;        ///< Of its garrison, under fog.
    float ownersMargin = 0; ///< In production, of a rival that owns it, beyond an average rival.
    float isGiant = 0;
    RaceFeatures race;
    SharedFeatures shared;
    SiegeFeatures ownSiege;
    SiegeFeatures rivalSiege;
    float exchange = 0;
    float grown = 0;
    float roomToGrow = 0;
    float paybackTime = 0; ///< Of the ships that a neutral garrison would cost.
    ScaleFeatures scale;
};

template <class Features>
inline constexpr int featureCount = sizeof(Features) / sizeof(float);

} // namespace tf::betelgeuse
