//! The members of a zip file.

use std::io::{self, BufReader, Read, Seek};
use std::sync::Arc;

use rawzip::extra_fields::ExtraFieldId;
use rawzip::{CompressionMethod, ReaderAt, ZipArchive, ZipFileHeaderRecord};
use self_cell::self_cell;

use super::members::Members;
use crate::base::encoding::Decoder;
use crate::read::folder::natural_order;

pub(in crate::read) trait Seekable: Read + Seek + Send {}
impl<T: Read + Seek + Send> Seekable for T {}

type Archive = ZipArchive<Box<dyn ReaderAt + Send + Sync>>;
type Contents<'a> = io::Result<Box<dyn Read + Send + 'a>>;

self_cell!(
    /// A zip file together with the member that borrows it.
    struct OpenMember {
        owner: Arc<Archive>,
        #[not_covariant]
        dependent: Contents,
    }
);

/// What the directory says of a member.
struct Entry {
    place: rawzip::ZipArchiveEntryWayfinder,
    method: CompressionMethod,
    is_encrypted: bool,
}

pub(super) struct Zip {
    archive: Arc<Archive>,
    /// The files that are yet to come, in the order in which a folder is read.
    waiting: std::vec::IntoIter<(String, Entry)>,
    open: Option<OpenMember>,
}

impl Zip {
    /// Lists at most one member more than `limit`.
    pub(super) fn new(
        file: Box<dyn Seekable>,
        mut decoder: Decoder,
        limit: usize,
    ) -> io::Result<Self> {
        let mut buffer = vec![0; rawzip::RECOMMENDED_BUFFER_SIZE];
        let archive = locate(file, &mut buffer)?;
        let (mut names, mut entries, mut directory) =
            (Vec::new(), Vec::new(), archive.entries(&mut buffer));
        while entries.len() <= limit
            && let Some(record) = directory.next_entry().map_err(io::Error::other)?
        {
            names.push(name_of(&record).to_vec());
            entries.push(Entry {
                place: record.wayfinder(),
                method: record.compression_method(),
                is_encrypted: record.flags().is_encrypted(),
            });
        }
        let all_names = names.join(&b'\n');
        let encoding = decoder.encoding_of(&all_names, || None, &all_names);
        // Only now is a `\` known to be one, and not half of a character.
        let names = names.iter().map(|name| encoding.decode(name).replace('\\', "/"));
        let mut waiting: Vec<_> =
            names.zip(entries).filter(|(name, _)| !name.ends_with('/')).collect();
        waiting.sort_by(|(one, _), (other, _)| natural_order(one, other));
        Ok(Self { archive: Arc::new(archive), waiting: waiting.into_iter(), open: None })
    }

    pub(super) fn len(&self) -> usize {
        self.waiting.len()
    }
}

fn locate(mut file: Box<dyn Seekable>, buffer: &mut [u8]) -> io::Result<Archive> {
    let size = file.seek(io::SeekFrom::End(0))?;
    let file: Box<dyn ReaderAt + Send + Sync> = Box::new(Positioned(file.into()));
    let located = rawzip::ZipLocator::new().locate_in_reader(file, buffer, size);
    located.map_err(|(_, cause)| {
        io::Error::other(format!("this zip file is damaged or cut short: {cause}"))
    })
}

struct Positioned(std::sync::Mutex<Box<dyn Seekable>>);

impl ReaderAt for Positioned {
    fn read_at(&self, buffer: &mut [u8], offset: u64) -> io::Result<usize> {
        let mut file = self.0.lock().unwrap_or_else(std::sync::PoisonError::into_inner);
        file.seek(io::SeekFrom::Start(offset))?;
        file.read(buffer)
    }
}

/// Some programs give the name once more, in UTF-8, after a version and a checksum.
fn name_of<'a>(record: &'a ZipFileHeaderRecord<'_>) -> &'a [u8] {
    let unicode = record.extra_fields().find(|(id, _)| *id == ExtraFieldId::INFO_ZIP_UNICODE_PATH);
    let unicode = unicode.and_then(|(_, field)| field.get(5..)).filter(|name| !name.is_empty());
    unicode.unwrap_or(record.file_path().as_bytes())
}

impl Entry {
    fn open<'a>(&self, archive: &'a Archive) -> Contents<'a> {
        if self.is_encrypted {
            return Err(io::Error::other("this file has a password: unpack it first"));
        }
        let member = archive.get_entry(self.place).map_err(io::Error::other)?;
        let packed = BufReader::new(member.reader());
        let unpacked: Box<dyn Read + Send> = match self.method {
            CompressionMethod::STORE => Box::new(packed),
            CompressionMethod::DEFLATE => Box::new(flate2::bufread::DeflateDecoder::new(packed)),
            CompressionMethod::DEFLATE64 => {
                Box::new(deflate64::Deflate64Decoder::with_buffer(packed))
            }
            CompressionMethod::BZIP2 => Box::new(bzip2::bufread::BzDecoder::new(packed)),
            other => {
                return Err(io::Error::other(format!(
                    "this file is packed by method {other}: unpack it first"
                )));
            }
        };
        Ok(Box::new(member.verifying_reader(unpacked)))
    }
}

impl Members for Zip {
    fn next_member(&mut self) -> io::Result<Option<(String, u64)>> {
        let Some((path, entry)) = self.waiting.next() else { return Ok(None) };
        self.open = Some(OpenMember::new(self.archive.clone(), |archive| entry.open(archive)));
        Ok(Some((path, entry.place.uncompressed_size_hint())))
    }
}

impl Read for Zip {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Some(open) = &mut self.open else { return Ok(0) };
        open.with_dependent_mut(|_, contents| match contents {
            Ok(contents) => contents.read(buffer),
            // Such as a password: the fault of this member, and not of the whole archive.
            Err(error) => Err(io::Error::new(error.kind(), error.to_string())),
        })
    }
}
