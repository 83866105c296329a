//! `f32` and `f64` as values.

use ib_layout::{IbLayout, IbValue, IbWire, display, parse};

#[derive(IbValue, Clone, Copy, Debug, PartialEq)]
#[ib(impl(Display, FromStr), values(FREEZING = 0.0, HOTTEST = 125.0 => "inf"))]
struct Celsius(f32);

#[derive(IbLayout, Debug, PartialEq)]
struct Sample {
    temperature: Celsius,
    weights: [f32; 2],
    #[ib(reserved_before = 4, reserved_after = 4)]
    total: f64,
}

#[test]
fn fields_hold_the_ieee_754_bits() {
    const TOTAL: f64 = SampleWire::DEFAULT.with_total(-2.5).total();
    assert_eq!(TOTAL, -2.5);
    let sample = Sample {
        temperature: Celsius(1.0),
        weights: [-2.0, 0.5],
        total: -2.5,
    };
    let bytes = *b"\x3f\x80\0\0\xc0\0\0\0\x3f\0\0\0\x0c\0\x40\0\0\0\0\0\0";
    let wire = sample.pack().unwrap();
    assert_eq!(wire.as_ref(), &bytes);
    assert_eq!(Sample::unpack(&wire), sample);
    let text = format!("{wire:?}");
    assert!(text.contains("weights: [-2.0, 0.5], total: -2.5"), "{text}");
}

#[test]
fn text_reads_back_to_the_same_bits() {
    let mut random = fastrand::Rng::with_seed(754);
    // Every sign and exponent, so zeros, subnormals, infinities and NaNs too.
    for high in 0..1_u64 << 12 {
        for fraction in [0, 1, 1 << 22, 1 << 51, random.u64(..1 << 52)] {
            let double = high << 52 | fraction;
            let text = display(f64::from_bits(double)).to_string();
            assert_eq!(parse(&text).map(f64::to_bits), Ok(double), "{text}");

            let single = (high as u32) << 23 | fraction as u32 & 0x7f_ffff;
            let text = display(f32::from_bits(single)).to_string();
            assert_eq!(parse(&text).map(f32::to_bits), Ok(single), "{text}");
            let text = Celsius(f32::from_bits(single)).to_string();
            assert_eq!(
                text.parse::<Celsius>().unwrap().0.to_bits(),
                single,
                "{text}"
            );
        }
    }
}

#[test]
fn text_is_short() {
    let text = |bits| display(f32::from_bits(bits)).to_string();
    assert_eq!(text(0x3dcc_cccd), "0.1");
    assert_eq!(text(0x8000_0000), "-0.0");
    assert_eq!(text(0xff80_0000), "-inf");
    assert_eq!(text(0x7fc0_0000), "NaN");
    assert_eq!(text(0x7fc0_0001), "0x7fc00001");
    assert_eq!(display(1e300).to_string(), "1e300");
    assert_eq!(Celsius(0.0).to_string(), "FREEZING");
}

#[test]
fn text_that_is_no_float_is_refused() {
    assert_eq!(parse(" 3 "), Ok(3.0_f32));
    assert_eq!(parse("Infinity"), Ok(f32::INFINITY));
    let error = |text| parse::<f32>(text).unwrap_err().to_string();
    assert_eq!(
        error("1e39"),
        "the number does not fit the 32 bits of `f32`"
    );
    assert_eq!(error("1,5"), "not a valid `f32`");
}
