//! The members of one zip or tar file, each as a stream that can outlive the call that gave it.

use std::io::{self, BufReader, Read, Seek};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use self_cell::{MutBorrow, self_cell};
use zip::ZipArchive;

use crate::base::text::decode;
use crate::read::codec::Stream;

const TAR_BLOCK: u64 = 512;

pub(in crate::read) trait Seekable: Read + Seek + Send {}
impl<T: Read + Seek + Send> Seekable for T {}

/// An archive that is read one member at a time.
pub(super) trait Members: Read + Send {
    /// Moves on to the next file, and gives its path and the size that it claims.
    fn next_member(&mut self) -> io::Result<Option<(String, u64)>>;
}

/// An archive that a walk steps through, while a reader streams its current member.
#[derive(Clone)]
pub(super) struct Shared(Arc<Mutex<dyn Members>>);

impl Shared {
    pub(super) fn new(members: impl Members + 'static) -> Self {
        Self(Arc::new(Mutex::new(members)))
    }

    pub(super) fn lock(&self) -> MutexGuard<'_, dyn Members + 'static> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Read for Shared {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.lock().read(buffer)
    }
}

pub(super) struct Tar {
    /// Limited to what is left of the current member.
    stream: io::Take<BufReader<Stream>>,
    padding: u64,
}

impl Tar {
    pub(super) fn new(stream: Stream) -> Self {
        Self { stream: BufReader::with_capacity(64 << 10, stream).take(0), padding: 0 }
    }
}

impl Members for Tar {
    fn next_member(&mut self) -> io::Result<Option<(String, u64)>> {
        /// Room for a header with the longest names and attributes.
        const HEADER_BYTES: u64 = 1 << 20;
        loop {
            self.stream.set_limit(self.stream.limit().saturating_add(self.padding));
            io::copy(self, &mut io::sink())?;
            self.stream.set_limit(HEADER_BYTES);
            // The library's entries borrow their archive, so each header gets an archive of its own.
            let mut archive = tar::Archive::new(&mut self.stream);
            let entry = archive.entries()?.next().transpose()?.map(|entry| {
                let kind = entry.header().entry_type();
                let path = decode(&entry.path_bytes(), None).into_owned();
                let size = if kind.is_gnu_sparse() {
                    entry.header().entry_size()
                } else {
                    Ok(entry.size())
                };
                (path, size, kind)
            });
            let Some((path, size, kind)) = entry else { return self.finish().map(|()| None) };
            let size = size?;
            self.stream.set_limit(size);
            self.padding = size.wrapping_neg() % TAR_BLOCK;
            let is_link = kind.is_hard_link() || kind.is_symlink();
            if kind.is_file() || kind.is_contiguous() {
                return Ok(Some((path, size)));
            } else if is_link || kind.is_gnu_sparse() {
                // It has no text of its own here, so it is counted among the skipped files.
                return Ok(Some((path + ".link", 0)));
            }
        }
    }
}

impl Tar {
    /// Reads on to the end, where a decompressor finds out whether the file is whole.
    fn finish(&mut self) -> io::Result<()> {
        if self.stream.limit() == 1 << 20 {
            return Err(cut_short());
        }
        self.stream.set_limit(1 << 20);
        let mut rest = Vec::new();
        self.stream.read_to_end(&mut rest)?;
        match rest.iter().all(|&byte| byte == 0) {
            true => Ok(()),
            false => {
                Err(io::Error::other("more data follows the end of this archive, and is not read"))
            }
        }
    }
}

impl Read for Tar {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self.stream.read(buffer)? {
            0 if self.stream.limit() > 0 && !buffer.is_empty() => Err(cut_short()),
            len => Ok(len),
        }
    }
}

fn cut_short() -> io::Error {
    io::Error::new(io::ErrorKind::UnexpectedEof, "the archive is cut short")
}

type ZipFile = ZipArchive<Box<dyn Seekable>>;
type ZipMember<'a> = io::Result<zip::read::ZipFile<'a, Box<dyn Seekable>>>;

self_cell!(
    /// A zip file together with the member that borrows it.
    struct OpenMember {
        owner: MutBorrow<ZipFile>,
        #[not_covariant]
        dependent: ZipMember,
    }
);

pub(super) struct Zip {
    /// The path and index of each file that is yet to come, the next one last.
    waiting: Vec<(String, usize)>,
    /// `None` only while it moves from one member to the next.
    open: Option<OpenMember>,
}

impl Zip {
    pub(super) fn new(file: Box<dyn Seekable>) -> io::Result<Self> {
        let archive = ZipArchive::new(file)?;
        let mut waiting = Vec::new();
        for (index, name) in archive.file_names().enumerate() {
            let name = name?.replace('\\', "/");
            if !name.ends_with('/') {
                waiting.push((name, index));
            }
        }
        // In the order in which a folder is read.
        waiting.sort_by(|(one, _), (other, _)| other.split('/').cmp(one.split('/')));
        let none_yet = || Err(io::ErrorKind::NotFound.into());
        Ok(Self { waiting, open: Some(OpenMember::new(MutBorrow::new(archive), |_| none_yet())) })
    }

    pub(super) fn len(&self) -> usize {
        self.waiting.len()
    }
}

impl Members for Zip {
    fn next_member(&mut self) -> io::Result<Option<(String, u64)>> {
        let Some((path, index)) = self.waiting.pop() else { return Ok(None) };
        let Some(last) = self.open.take() else { return Ok(None) };
        let archive = MutBorrow::new(last.into_owner().into_inner());
        let open = OpenMember::new(archive, |archive| Ok(archive.borrow_mut().by_index(index)?));
        let size = open.with_dependent(|_, member| member.as_ref().map_or(0, |it| it.size()));
        self.open = Some(open);
        Ok(Some((path, size)))
    }
}

impl Read for Zip {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Some(open) = &mut self.open else { return Ok(0) };
        open.with_dependent_mut(|_, member| match member {
            Ok(member) => member.read(buffer),
            // Such as a password: the fault of this member, and not of the whole archive.
            Err(error) => Err(io::Error::new(error.kind(), error.to_string())),
        })
    }
}
