#include "core/formats/project/TargetJson.h"

#include "core/base/Hex.h"
#include "core/formats/Format.h"
#include "core/formats/Paths.h"
#include "core/pc8001/basic/Tokeniser.h"

namespace meikyu {
namespace {

QString readPath(const JsonNode& node, const QDir& folder)
{
    const QString path = node.textOr({});
    return path.isEmpty() ? path : QDir::cleanPath(folder.absoluteFilePath(path));
}

void readOptions(const JsonNode& node, const Dungeon& dungeon, const QDir& folder, Target& target)
{
    target.address = pc8001::parseAddress(node["address"].textOr(toHex(target.address, 4)));
    if (const JsonNode custom = node["customLayout"]; custom.exists())
        target.customLayout = Layout::custom(custom["codes"].text(), custom["symbols"].text());
    target.layout = target.layoutNamed(node["layout"].textOr(target.layout.id));
    target.programPath = readPath(node["program"], folder);
    target.programEncoding = node["programEncoding"].textOr({});
    target.tapeName = node["tapeName"].textOr({});
    target.legend = Legend::parse(node["legend"].textOr({}));
    target.packed = node["packed"].flagOr(false);
    target.game = node["game"].flagOr(false);
    target.kana = node["kana"].flagOr(false);
    if (node["engine"].exists())
        target.engine = GameEngine(node["engine"].oneOf(gameEngineIds()));
    target.startsItself = node["startsItself"].flagOr(false);
    if (node["floor"].exists())
        target.onlyFloor = node["floor"].number(1, dungeon.floorCount()) - 1;
    target.firstLine = node["firstLine"].numberOr(target.firstLine, 0, pc8001::maxLineNumber);
    target.lineStep = node["lineStep"].numberOr(target.lineStep, 1, pc8001::maxLineNumber);
}

QJsonObject optionsJson(const Target& target, const QString& projectPath)
{
    QJsonObject json{{"address", toHex(target.address, 4)},
                     {"layout", target.layout.id},
                     {"firstLine", target.firstLine},
                     {"lineStep", target.lineStep},
                     {"packed", target.packed},
                     {"game", target.game}};
    for (const auto& [key, text] :
         {std::pair("program", pathInProject(projectPath, target.programPath)),
          {"programEncoding", target.programEncoding},
          {"tapeName", target.tapeName},
          {"legend", target.legend.text()}}) {
        if (!text.isEmpty())
            json[key] = text;
    }
    if (const std::optional<Layout>& custom = target.customLayout)
        json["customLayout"] =
            QJsonObject{{"codes", custom->codeText()}, {"symbols", custom->symbolText()}};
    if (target.kana)
        json["kana"] = true;
    if (target.engine)
        json["engine"] = gameEngineIds().at(int(*target.engine));
    if (target.startsItself)
        json["startsItself"] = true;
    if (target.onlyFloor)
        json["floor"] = *target.onlyFloor + 1;
    return json;
}

} // namespace

Target readTarget(const JsonNode& node, const Dungeon& dungeon, const QDir& folder)
{
    Target target;
    target.format = node["format"].textOr(target.format);
    target.path = readPath(node["path"], folder);
    if (const Format* format = findFormat(target.format)) {
        target.format = format->id;
        readOptions(node, dungeon, folder, target);
    }
    target.unknown = node.unasked();
    return target;
}

QJsonObject targetJson(const Target& target, const QString& projectPath)
{
    QJsonObject json = target.isKnown() ? optionsJson(target, projectPath) : QJsonObject();
    json["format"] = target.format;
    if (!target.path.isEmpty())
        json["path"] = pathInProject(projectPath, target.path);
    return withUnknown(json, target.unknown);
}

} // namespace meikyu
