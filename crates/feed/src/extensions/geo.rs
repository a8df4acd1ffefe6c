//! Places: GeoRSS with its profile of GML, the W3C's Basic Geo, GeoURL and ICBM.

use crate::{
    base::messages,
    engine::{Context, Vocabulary, rule::*},
    formats::places::{FEEDS, ITEMS},
    values::{
        PLAIN,
        number::{decimal, integer, parse_decimal, positive, quantity},
        text::not_blank,
    },
};

pub const GEORSS: &str = "http://www.georss.org/georss";
const GML: &str = "http://www.opengis.net/gml";

pub static GEO_RSS: Vocabulary = Vocabulary {
    extends: &[(FEEDS, SIMPLE), (ITEMS, SIMPLE)],
    messages: MESSAGES,
    ..Vocabulary::new("georss", GEORSS)
};

/// GML is far larger than the part that GeoRSS takes.
pub static GEOGRAPHY_MARKUP: Vocabulary = Vocabulary::unchecked("gml", GML);

pub static BASIC_GEO: Vocabulary = Vocabulary {
    extends: &[(FEEDS, BASIC), (ITEMS, BASIC)],
    ..Vocabulary::new("geo", "http://www.w3.org/2003/01/geo/wgs84_pos#")
};

pub static GEO_URL: Vocabulary = Vocabulary {
    extends: &[(FEEDS, SPELT_OUT), (ITEMS, SPELT_OUT)],
    ..Vocabulary::new("geourl", "http://geourl.org/rss/module/")
};

pub static ICBM: Vocabulary = Vocabulary {
    aliases: &["http://postneo.com/icbm/", "http://www.postneo.com/icbm/"],
    extends: &[(FEEDS, SPELT_OUT), (ITEMS, SPELT_OUT)],
    ..Vocabulary::new("icbm", "http://postneo.com/icbm")
};

/// GeoRSS's schema spells three names in lower case, and its prose in camel case.
pub static SIMPLE: Rules = &[
    repeated("point", &[text(point)]),
    repeated("line", &[text(line)]),
    repeated("polygon", &[text(ring)]),
    repeated("box", &[text(|cx, it| _ = positions(cx, it, 2..=2, "two corners"))]),
    repeated("circle", &[text(circle)]),
    repeated("where", &[within(GML, GEOMETRY)]),
    optional("featuretypetag", PLAIN),
    optional("featureTypeTag", PLAIN),
    optional("relationshiptag", PLAIN),
    optional("relationshipTag", PLAIN),
    optional("featurename", PLAIN),
    optional("featureName", PLAIN),
    optional("elev", &[text(decimal)]),
    optional("floor", &[text(integer)]),
    optional("radius", &[text(quantity)]),
];

static GEOMETRY: Rules = &[
    optional("Point", &[SHAPE, required("pos", POSITION)]),
    optional("LineString", &[SHAPE, required("posList", &[SHAPE, text(line)])]),
    optional("Polygon", &[SHAPE, required("exterior", RING), repeated("interior", RING)]),
    optional(
        "Envelope",
        &[SHAPE, required("lowerCorner", POSITION), required("upperCorner", POSITION)],
    ),
    optional("CircleByCenterPoint", CIRCLE),
];

const SHAPE: Rule = include(&[
    attribute("srsName", &[not_blank]),
    attribute("srsDimension", &[positive]),
    attribute("count", &[positive]),
    within(GML, &[attribute("id", &[not_blank])]),
]);

static POSITION: Rules = &[SHAPE, text(point)];
static RING: Rules = &[required("LinearRing", &[SHAPE, required("posList", &[SHAPE, text(ring)])])];
static CIRCLE: Rules = &[
    ANY_ATTRIBUTES,
    required("pos", POSITION),
    required("radius", &[attribute("uom", &[]), text(quantity)]),
];

static BASIC: Rules =
    &[include(COORDINATES), repeated("Point", COORDINATES), repeated("location", ANYTHING)];
static COORDINATES: Rules = &[
    optional("lat", &[text(latitude)]),
    optional("long", &[text(longitude)]),
    optional("alt", &[text(decimal)]),
    optional("lat_long", &[text(|cx, it| point(cx, &it.replace(',', " ")))]),
];

static SPELT_OUT: Rules =
    &[optional("latitude", &[text(latitude)]), optional("longitude", &[text(longitude)])];

pub fn latitude(cx: &mut Context, value: &str) {
    if parse_decimal(value).is_none_or(|it| it.abs() > 90.0) {
        cx.about_value(value).report(&InvalidLatitude);
    }
}

pub fn longitude(cx: &mut Context, value: &str) {
    if parse_decimal(value).is_none_or(|it| it.abs() > 180.0) {
        cx.about_value(value).report(&InvalidLongitude);
    }
}

fn point(cx: &mut Context, value: &str) {
    positions(cx, value, 1..=1, "one point");
}

fn line(cx: &mut Context, value: &str) {
    positions(cx, value, 2..=usize::MAX, "two points or more");
}

fn ring(cx: &mut Context, value: &str) {
    const SHAPE: &str = "four points or more, of which the last is the first";
    if let Some((first, last)) = positions(cx, value, 4..=usize::MAX, SHAPE)
        && first != last
    {
        cx.report_with(&InvalidCoordList, SHAPE);
    }
}

fn circle(cx: &mut Context, value: &str) {
    let (centre, radius) = value.rsplit_once(char::is_whitespace).unwrap_or_default();
    positions(cx, centre, 1..=1, "one point and a radius");
    quantity(cx, radius);
}

type Point = [Option<f64>; 2];

/// Checks a list of latitudes and longitudes, and gives its first and last points.
fn positions(
    cx: &mut Context,
    value: &str,
    count: std::ops::RangeInclusive<usize>,
    shape: &str,
) -> Option<(Point, Point)> {
    let mut words = value.split([' ', '\t', '\n', '\r', ',']).filter(|it| !it.is_empty());
    if value.contains(',') {
        cx.report(&CoordComma);
    }
    // Another reference system has its own axes, and its own number of them.
    let mut around = cx.ancestors().chain([cx.element()]);
    if around.any(|it| it.attribute("srsName").or(it.attribute("srsDimension")).is_some()) {
        words.for_each(|it| decimal(&mut cx.about_value(it), it));
        return None;
    }
    let total = words.clone().count();
    if total % 2 != 0 || !count.contains(&(total / 2)) {
        let message = if *count.end() == 1 { &InvalidCoord } else { &InvalidCoordList };
        cx.report_with(message, shape);
        return None;
    }
    let mut ends = None;
    while let (Some(north), Some(east)) = (words.next(), words.next()) {
        latitude(cx, north);
        longitude(cx, east);
        let point = [north, east].map(parse_decimal);
        ends.get_or_insert((point, point)).1 = point;
    }
    ends
}

messages! {
    /// A latitude is in decimal degrees, from -90 in the south to 90 in the north. GeoRSS puts it
    /// before the longitude.
    Error InvalidLatitude {
        text: "{value} is not a latitude",
        fix: "use a number from -90 to 90",
        clause: "GeoRSS, coordinate reference system; WGS 84",
        example: Item("<georss:point>151.2 -33.9</georss:point>"),
    }

    /// A longitude is in decimal degrees, from -180 in the west to 180 in the east.
    Error InvalidLongitude {
        text: "{value} is not a longitude",
        fix: "use a number from -180 to 180",
        clause: "GeoRSS, coordinate reference system; WGS 84",
        example: Item("<geo:long>1.31E</geo:long>"),
    }

    /// A point is a latitude and a longitude, with space between them.
    Error InvalidCoord {
        text: "{subject} must be {detail}, not {value}",
        fix: "write a point like `51.13 1.31`",
        clause: "GeoRSS Simple, point",
        example: Item("<georss:point>51.13</georss:point>"),
    }

    /// A line has at least two points, and a box two corners. A polygon has at least four points,
    /// and ends where it began. Each point is a latitude and a longitude.
    Error InvalidCoordList {
        text: "{subject} must be {detail}",
        fix: "give a latitude and a longitude for each point, with space between the numbers",
        clause: "GeoRSS Simple, line, polygon and box",
        example: Item("<georss:polygon>0 0 0 1 1 1 1 0</georss:polygon>"),
    }

    /// Coordinates are separated by space. Readers are asked to take a comma too, and not all do.
    Warning CoordComma {
        text: "{subject} has a comma between its coordinates",
        fix: "use a space",
        clause: "GeoRSS Simple, point",
        example: Item("<georss:point>51.13,1.31</georss:point>"),
    }
}
