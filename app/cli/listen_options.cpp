#include "app/cli/listen_options.h"

#include "model/base/text.h"

namespace tf {

void addListenOptions(QCommandLineParser &parser)
{
    parser.addOptions({
        {"listen",
         Tr::tr("Listen here (default: every address, port %1). Port 0 is any free one.")
             .arg(defaultPort),
         "ADDRESS:PORT"},
        {"address", Tr::tr("What the invites say, as for a forwarded port."), "NAME[:PORT]"},
    });
}

Expected<std::optional<Endpoint>> listeningFrom(const QCommandLineParser &parser,
                                                quint16 fallbackPort)
{
    if (!parser.isSet("listen"))
        return std::optional<Endpoint>();
    const auto listening = Endpoint::parse(parser.value("listen"), fallbackPort);
    if (!listening)
        return listening.error().at("--listen");
    return std::optional(*listening);
}

Expected<std::optional<Endpoint>> addressFrom(const QCommandLineParser &parser)
{
    if (!parser.isSet("address"))
        return std::optional<Endpoint>();
    const auto address = Endpoint::parse(parser.value("address"), 0);
    if (!address || address->name.isEmpty())
        return (address ? Error{Tr::tr("it needs a name")} : address.error()).at("--address");
    return std::optional(*address);
}

} // namespace tf
