#include "app/cli/commands.h"
#include "app/cli/progress.h"
#include "controllers/coach/performance.h"
#include "controllers/coach/review.h"
#include "model/base/json.h"
#include "model/base/text.h"

namespace tf {
namespace {

void addReviewOptions(QCommandLineParser &parser)
{
    parser.addOptions(
        {{"ms", Tr::tr("The time for each action (default 100)."), "N", "100"},
         {"nodes",
          Tr::tr("The work for each action, in place of time. Makes the review repeatable."), "N"},
         {"jobs", Tr::tr("Think about this many actions at once (default: one for each core)."),
          "N", QString::number(ReviewPlan::everyCore())},
         {"json", Tr::tr("Print the result as JSON.")}});
}

QJsonArray numbersJson(const QList<double> &numbers)
{
    QJsonArray list;
    for (const double number : numbers)
        list << number;
    return list;
}

QJsonObject reviewJson(const Match &match, const QList<ReviewedAction> &reviewed)
{
    QJsonArray actions;
    for (const ReviewedAction &each : reviewed) {
        const auto &[best, loss, grade, punishment, reason, before, after] = *each.judgement;
        actions << QJsonObject{{"seat", each.seat},
                               {"turn", each.turn},
                               {"action", each.action},
                               {"best", best.action},
                               {"reason", best.reason},
                               {"line", QJsonArray::fromStringList(best.line)},
                               {"punishment", QJsonArray::fromStringList(punishment)},
                               {"loss", loss},
                               {"grade", gradeId(grade)},
                               {"idea", reason.idea},
                               {"why", reason.text},
                               {"before", numbersJson(before)},
                               {"after", numbersJson(after)},
                               {"chances", numbersJson(each.gauges.first().values)},
                               {"luck", numbersJson(each.luck)}};
    }
    QJsonArray seats;
    for (int seat = 0; seat < match.seatCount(); ++seat) {
        const Performance performance = Performance::of(match.game(), seat, reviewed);
        seats << QJsonObject{{"meanLoss", performance.meanLoss()},
                             {"accuracy", performance.accuracy},
                             {"luck", valueOrNull(performance.luck)}};
    }
    return {
        {"actions", actions},
        {"seats", seats},
        {"deciding", listJson(decidingSteps(reviewed, match.setup().humans()), std::identity())}};
}

QString reviewTable(const Match &match, const QList<ReviewedAction> &reviewed)
{
    QStringList lines;
    for (const int step : decidingSteps(reviewed, match.setup().humans()))
        lines << "  " + quoted(match.setup().seats[reviewed[step].seat].name) + ". "
                     + reviewed[step].headline() + ". " + reviewed[step].advice();
    if (!lines.isEmpty())
        lines = QStringList{Tr::tr("What decided the game:")} + lines + QStringList{QString()};
    lines << Tr::tr(" turn seat  action        grade        loss  why");
    for (const ReviewedAction &each : reviewed) {
        lines << QString("%1 %2  %3  %4 %5")
                         .arg(each.turn, 5)
                         .arg(each.seat, 4)
                         .arg(each.action, -12)
                         .arg(gradeId(each.judgement->grade), -11)
                         .arg(percentText(each.judgement->loss), 5)
                     + (each.isFault() ? "  " + each.advice() : QString());
    }
    for (int seat = 0; seat < match.seatCount(); ++seat)
        lines << quoted(match.setup().seats[seat].name) + ". "
                     + Performance::of(match.game(), seat, reviewed).text(*match.game().coach);
    return lines.join(u'\n');
}

ExitCode runReview(const QCommandLineParser &parser)
{
    const auto limits = thinkingFrom(parser);
    if (!limits)
        return report(limits.error(), BadUsage);
    const auto jobs = jobsFrom(parser);
    if (!jobs)
        return report(jobs.error(), BadUsage);
    const auto match = loadGame(parser.positionalArguments().first());
    if (!match)
        return report(match.error(), Failure);

    ReviewPlan plan = ReviewPlan::whole(*match);
    plan.limits = *limits;
    plan.limits.threads = int(*jobs);
    int done = 0;
    const QList<ReviewedAction> reviewed = reviewMatch(
        match->copy(), plan, [&](const ReviewedAction &) { showProgress(++done, plan.length); });
    endProgress();
    print(parser.isSet("json") ? jsonText(reviewJson(*match, reviewed))
                               : reviewTable(*match, reviewed));
    return Success;
}

} // namespace

Command reviewCommand()
{
    return {.name = "review",
            .synopsis = "FILE [OPTIONS]",
            .summary = Tr::tr("Grades every action of a saved game."),
            .fewestWords = 1,
            .mostWords = 1,
            .addOptions = addReviewOptions,
            .run = runReview};
}

} // namespace tf
